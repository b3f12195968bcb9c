// What a screen reader says without being asked: whatever is new on the page, but never the secret word.
import { element } from "./dom.js";
import { isWord } from "./lease.js";
import { link, on } from "./link.js";

const LAST_SECONDS = 10;
const KEPT_MS = 4000; // Long enough to be picked up. After that it would only be in the way of reading the page.

const speech = document.getElementById("speech");
let told = [];
let word = "";
let advised = false;
let timed = false;
let seconds = 0;

const rowsOf = (block) => block.rows.map((row) => `${row.label} ${row.value}`);

// By the kind of block, or by its name.
const NEWS = {
  heading: (block) => [block.title, block.text],
  banner: (block) => [block.title, block.text],
  card: (block) => [block.title, block.text, block.time],
  die: (block) => [block.label],
  conditions: rowsOf,
  bill: (block) => [`${block.label} ${block.value}`],
  note: (block) => [block.text],
  slip: (block) => (block.name !== "slip" ? [] : slipNews(block)),
};

function slipNews(block) {
  if (isWord(block)) return block.urgent ? [block.caption] : [];
  return block.text === "?" ? [] : [block.text, block.caption];
}

function say(text, className = "") {
  const node = element("div", className, text);
  speech.append(node);
  setTimeout(() => node.remove(), KEPT_MS);
}

// A reader's cursor may land anywhere when the page changes, so to it the word is a button that says it.
export function readOnlyWhenAsked(slip) {
  for (const box of slip.querySelectorAll(".wording")) {
    const isMeaning = box.classList.contains("meaning");
    box.firstChild.setAttribute("aria-hidden", "true");
    box.setAttribute("role", "button");
    box.setAttribute("aria-label", isMeaning ? link.texts.say_hint : link.texts.say_word);
    box.tabIndex = 0;
    box.dataset.key = isMeaning ? "say-hint" : "say-word";
    box.onclick = () => say(box.textContent, "asked");
    box.onkeydown = (event) => ["Enter", " "].includes(event.key) && box.onclick();
  }
}

function forgetTheWord() {
  speech.querySelectorAll(".asked").forEach((node) => node.remove());
}

on("page", ({ blocks }) => {
  const news = blocks.flatMap((block) => NEWS[block.kind]?.(block) ?? []).filter(Boolean);
  const fresh = news.filter((text) => !told.includes(text));
  const shown = blocks.find(isWord)?.text ?? "";
  if (shown !== word) forgetTheWord();
  if (shown && shown !== word) fresh.push(link.texts.new_word);
  // It is said once a page is opened, and so before any word.
  if (!advised) fresh.push(link.texts.earphones);
  [told, word, advised] = [news, shown, true];
  timed = blocks.some((block) => block.clock && block.seconds);
  if (fresh.length) say(fresh.map((text) => text.replace(/[^.!?…]$/, "$&.")).join(" "));
});

on("leased", (valid) => valid || forgetTheWord());

on("clock", (message) => {
  if (timed && seconds > LAST_SECONDS && message.seconds === LAST_SECONDS) say(link.texts.last_seconds);
  seconds = message.seconds;
});
