// The secret word is on the page only for as long as the server has vouched for it.
import { emit, link, on } from "./link.js";

let offset = Infinity; // From the server's clock to ours, by the quickest message so far.
let valid = false;
let timer = 0;

export const isWord = (block) => block.name === "slip" && !block.secret;

export function unlessLapsed(block) {
  if (valid || !isWord(block)) return block;
  const { zone, kind, name } = block;
  return { zone, kind, name, text: "?", caption: link.texts.hidden, secret: true, buttons: [] };
}

function lastFor(ms) {
  clearTimeout(timer);
  if (ms > 0) timer = setTimeout(lastFor, ms, 0);
  if (valid === ms > 0) return;
  valid = ms > 0;
  emit("leased", valid);
}

on("lease", ({ now, until }) => {
  offset = Math.min(offset, performance.now() - now * 1000);
  lastFor(until * 1000 + offset - performance.now());
});

on("connection", () => {
  if (link.online) return;
  offset = Infinity; // Either clock may stand still in a sleep.
  lastFor(0);
});
