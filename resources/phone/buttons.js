import { element, icon, optional } from "./dom.js";
import { link, tap } from "./link.js";

const TOAST_MS = 3500;
let toastTimer = 0;

function toast(text) {
  const node = document.getElementById("toast");
  node.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => node.replaceChildren(), TOAST_MS);
}

function button(spec, wordless) {
  const node = element("button", spec.tone);
  if (wordless) {
    const face = icon(spec.icon) ?? element("i", spec.colour ? "pot" : "nib");
    if (spec.colour) face.style.background = spec.colour;
    if (spec.nib) face.style.width = face.style.height = `${spec.nib * 1000}px`;
    node.setAttribute("aria-label", spec.label);
    node.append(face);
  } else {
    const mark = spec.number ? element("b", "number", String(spec.number)) : icon(spec.icon);
    mark?.setAttribute("aria-hidden", "true");
    const label = element("span", "label", spec.label, optional("small", "", spec.hint));
    node.append(...[mark, label, optional("b", "cost", spec.cost)].filter(Boolean));
  }
  if ("on" in spec) node.setAttribute("aria-pressed", spec.on);
  node.disabled = Boolean(spec.off);
  if (!spec.key) return node;
  Object.assign(node.dataset, { key: spec.key, scope: spec.scope });
  node.onclick = async () => {
    if (spec.more) node.closest("details").open = false;
    node.classList.add("sent");
    const refusal = await tap(spec.key, spec.scope);
    node.classList.remove("sent");
    if (refusal) toast(refusal);
  };
  return node;
}

// The buttons that end a word or a turn are a tap further away than the names.
function overflow(specs) {
  const summary = element("summary", "", icon("ellipsis"), element("span", "label", link.texts.more));
  return element("details", "more", summary, element("div", "menu", specs.map((spec) => button(spec))));
}

export function buttons(block, before) {
  const near = block.buttons.filter((spec) => !spec.more);
  const far = block.buttons.filter((spec) => spec.more);
  const group = element(
    "div",
    `group ${block.style ?? "list"}${near.length > 8 ? " crowd" : ""}`,
    near.map((spec) => button(spec, block.style === "pens")),
    far.length > 0 && overflow(far),
  );
  group.setAttribute("role", "group");
  if (block.title || block.label) group.setAttribute("aria-label", block.title || block.label);
  if (!block.folded) return element("section", "", optional("h2", "", block.title), group);
  const fold = element("details", "fold", element("summary", "", block.title), group);
  // What is being answered stays open: a second guesser may be on the way.
  fold.open = Boolean(before) && (before.open ?? true);
  return fold;
}

document.addEventListener("pointerdown", (event) => {
  const open = document.querySelector(".more[open]");
  if (open && !open.contains(event.target)) open.open = false;
});
