const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

// After a Hebrew or Arabic name, "+1" would be shown as "1+", and on the wrong side of it.
function leftToRight(child) {
  if (typeof child !== "string" || !RIGHT_TO_LEFT.test(child) || !/[+−]\d/.test(child)) return child;
  return child.replace(/(^|[^\p{L}\d+−])([+−]?\d)/gu, "$1\u200e$2");
}

// Strings become text nodes, never markup: names and words are whatever people typed.
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.flat().filter(Boolean).map(leftToRight));
  return node;
}

export function icon(name) {
  if (!name) return null;
  if (name === "hat") return Object.assign(element("img", "hat"), { src: "icons/hat.svg", alt: "" });
  const node = element("i", "icon");
  node.style.maskImage = node.style.webkitMaskImage = `url(icons/${name}.svg)`;
  node.ariaHidden = "true";
  return node;
}

// The class by which a long name gets smaller type or more room, instead of being cut.
export function lengthOf(text) {
  return text.length > 24 ? "long longer" : text.length > 11 ? "long" : "";
}

export function optional(tag, className, text) {
  return text ? element(tag, className, text) : null;
}

export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

// An iPad calls itself a Mac.
export const onApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
