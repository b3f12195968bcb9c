import { button } from "./buttons.js";
import { element, icon, optional } from "./dom.js";

const GLANCE_MS = 3000;
const HINT_MS = 8000;
const WORD = { largest: 84, smallest: 13 };
const MEANING = { largest: 22, smallest: 10 };

// The largest size at which no word has to be broken.
function fit(box) {
  const text = box.firstChild;
  const { largest, smallest } = box.classList.contains("meaning") ? MEANING : WORD;
  const overflows = () => text.scrollWidth > box.clientWidth || text.offsetHeight > box.clientHeight;
  text.style.overflowWrap = "normal";
  for (let size = Math.min(box.clientHeight * 0.8, largest); ; size *= 0.94) {
    text.style.fontSize = `${Math.max(size, smallest)}px`;
    if (!overflows()) return;
    if (size <= smallest) break;
  }
  text.style.overflowWrap = "anywhere";
}

function fitSlips() {
  document.querySelectorAll(".wording").forEach(fit);
}

function wording(text, kind = "") {
  const box = element("div", `wording ${kind}`, element("p", "", text));
  new ResizeObserver(() => fit(box)).observe(box);
  return box;
}

export function slip(block, before) {
  const meaning = block.meaning && wording(block.meaning, "meaning");
  const hint = block.buttons[0] && button(block.buttons[0]);
  const paper = element("div", `paper ${block.secret ? "secret" : ""} ${block.urgent ? "urgent" : (block.level ?? "")}`, wording(block.text), meaning, optional("small", "", block.caption), hint);
  if (block.picture) {
    paper.classList.add("pictured");
    paper.prepend(Object.assign(element("img"), { src: block.picture, alt: "", draggable: false }));
  }
  const node = element("div", "", paper);
  if (!block.veil) return node;
  const veil = element("button", "veil", icon("eye"), block.veil);
  const show = (shown) => {
    paper.hidden = !shown;
    veil.hidden = shown;
  };
  veil.onclick = () => {
    show(true);
    setTimeout(() => show(false), meaning ? HINT_MS : GLANCE_MS);
  };
  const hasJustAsked = meaning && before?.querySelector(".paper:not([hidden]) > button");
  if (hasJustAsked) veil.onclick();
  else show(false);
  node.append(veil);
  return node;
}

// Safari does not always tell when a font has arrived, so the word's own is asked for.
document.fonts.load("700 1rem Unbounded").then(fitSlips, () => {});
