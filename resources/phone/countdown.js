// The seconds that a mime has left to read the word. The server says how many, and they run down here.
import { element } from "./dom.js";
import { on } from "./link.js";

export const countdown = element("b", "countdown");
let timer = 0;

function show(end) {
  const left = end - performance.now();
  countdown.textContent = Math.max(Math.ceil(left / 1000), 1);
  if (left > 1000) timer = setTimeout(show, left % 1000, end);
}

on("clock", ({ reading }) => {
  clearTimeout(timer);
  if (reading !== null) show(performance.now() + reading * 1000);
});
