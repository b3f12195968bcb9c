// Buttons are changed in place, so that a finger that is already down, an open menu and a scrolled row all stay.
import { countdown } from "./countdown.js";
import { element, icon, lengthOf, optional } from "./dom.js";
import { link, on, tap, waiting } from "./link.js";

const SHIELD_MS = 450;

function dress(node, spec, wordless) {
  const face = JSON.stringify([spec.label, spec.hint, spec.icon, spec.cost]);
  if (spec.settles && (spec.off || String(spec.press) !== String(node.spec?.press) || node.spec.off)) settle(node, spec);
  if (face !== node.face) node.replaceChildren(...(wordless ? sign(spec) : words(spec)).filter(Boolean));
  Object.assign(node, { spec, face, className: spec.tone ?? "", disabled: Boolean(spec.off) });
  if (wordless) node.setAttribute("aria-label", spec.label);
  if (typeof spec.on === "boolean") node.setAttribute("aria-pressed", spec.on);
  else node.removeAttribute("aria-pressed");
  node.dataset.key = spec.key;
  node.classList.toggle("patient", Boolean(spec.patient));
  node.classList.toggle("sent", waiting(spec.key));
  return node;
}

// A tap that comes this soon after a new word was still meant for the last one.
function settle(node, spec) {
  clearTimeout(node.settling);
  node.setAttribute("aria-disabled", "true");
  node.settling = setTimeout(() => node.removeAttribute("aria-disabled"), 1000 * spec.settles);
}

function sign(spec) {
  const face = icon(spec.icon) ?? element("i", spec.colour ? "pot" : "nib");
  if (spec.colour) face.style.background = spec.colour;
  if (spec.nib) face.style.width = face.style.height = `${spec.nib * 1000}px`;
  return [face];
}

function words(spec) {
  const label = element("span", `label ${lengthOf(spec.label)}`, spec.label, optional("small", "", spec.hint));
  return [icon(spec.icon), label, optional("b", "cost", spec.cost), spec.countdown && countdown];
}

// The button for `spec`: the one that `before` already has, or a new one.
export function button(spec, before, wordless = false) {
  const node = before?.querySelector(`[data-key="${CSS.escape(spec.key)}"]`) ?? element("button");
  node.onclick = () => {
    if (node.hasAttribute("aria-disabled")) return;
    tap({ key: node.spec.key, press: node.spec.press }, node.spec.patient);
    const popup = node.closest(".popup");
    if (!popup) return;
    clearTimeout(popup.closing);
    popup.closing = setTimeout(close, 1000 * (popup.stays ?? 0), popup);
  };
  return dress(node, spec, wordless);
}

// The second half of a double tap must not reach what a menu has just uncovered.
export function shield(look = "") {
  const node = element("div", `shield ${look}`.trim());
  document.body.append(node);
  setTimeout(() => node.remove(), SHIELD_MS);
}

function close(popup) {
  if (popup.open) shield();
  popup.open = false;
}

on("taps", () => {
  for (const node of document.querySelectorAll("[data-key]")) node.classList.toggle("sent", waiting(node.dataset.key));
});

function popup(look, label, content) {
  const summary = element("summary", look.tone, icon(look.icon), element("span", "label", label));
  const menu = element("div", "menu", optional("p", "hint", look.hint), content);
  // Only a menu of the foot opens clear of the finger.
  summary.onclick = () => {
    if (summary.closest("main")) shield("clear");
  };
  return Object.assign(element("details", "popup", summary, menu), { stays: look.stays });
}

function build(block) {
  const near = block.buttons.filter((spec) => !spec.more);
  const far = block.buttons.filter((spec) => spec.more).map((spec) => button(spec));
  const group = element(
    "div",
    `group ${block.style ?? "list"}${near.length > 6 ? " crowd" : ""}`,
    near.map((spec) => button(spec, null, block.style === "pens")),
    far.length > 0 && popup({ icon: "ellipsis" }, link.texts.more, far),
  );
  group.setAttribute("role", "group");
  if (block.popup) return element("div", "picker", popup(block.popup, block.label, group));
  if (!block.folded) return element("section", "", optional("h2", "title", block.title), group);
  return Object.assign(element("details", "fold", element("summary", "title"), group), { open: Boolean(block.opened) });
}

export function buttons(block, before) {
  const shape = JSON.stringify([block.style, block.label, link.texts.more, block.buttons.map((spec) => spec.key)]);
  const node = before?.shape === shape ? before : Object.assign(build(block), { shape });
  if (node === before) for (const spec of block.buttons) button(spec, node, block.style === "pens");
  else if (before?.querySelector(".popup[open]")) shield();
  else if (before?.open) node.open = true;
  node.querySelector(".title")?.replaceChildren(element("span", "", block.title));
  if (block.title || block.label) node.querySelector(".group").setAttribute("aria-label", block.title || block.label);
  node.classList.toggle("asks", Boolean(block.asks));
  node.classList.toggle("spent", Boolean(block.popup?.off));
  // Only for whoever has just tried to confirm, since any other finger may be anywhere.
  if (block.asks && block.insists && waiting("confirm")) {
    node.open = true;
    queueMicrotask(() => node.scrollIntoView({ block: "nearest" }));
  }
  return node;
}
