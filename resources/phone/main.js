// Shows the page that the server sends. The rules, the texts and what this phone may do are all decided there.
import "./awake.js";
import { builders } from "./blocks.js";
import { shield } from "./buttons.js";
import { buzz } from "./dom.js";
import "./keyboard.js";
import { isWord, unlessLapsed } from "./lease.js";
import { connect, link, on, send, waitingForOwnTap } from "./link.js";
import { readOnlyWhenAsked } from "./speech.js";
import "./status.js";

const ZONES = ["head", "main", "side", "foot"];
const ONE_COLUMN = ["farewell", "message", "words"]; // The scenes that stay so on a phone held sideways.

const IN_A_TURN = ["playing", "drawing"];

let drawn = new Map();
let current = null;
let lastWord = "";

// A block that has not changed is left alone, with the finger, the focus or the half-typed text that is in it.
function draw(block) {
  const source = JSON.stringify(block);
  const before = drawn.get(block.name);
  if (before?.source === source) return before;
  const node = builders[block.kind](block, before?.node);
  node.classList.add(block.kind);
  node.dataset.name = block.name;
  if (isWord(block)) readOnlyWhenAsked(node);
  return { source, node, zone: block.zone };
}

function arrange(parent, nodes) {
  for (const child of [...parent.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

// A list that is scrolled to its end would slide down on growing shorter, so it is padded instead.
function keepScroll(node, top) {
  node.style.paddingBottom = "";
  const lacking = top ? top + node.clientHeight - node.scrollHeight : 0;
  if (lacking > 0) node.style.paddingBottom = `${parseFloat(getComputedStyle(node).paddingBottom) + lacking}px`;
  node.scrollTop = top;
}

function greetNewWord(page) {
  const word = page.blocks.find(isWord)?.text;
  if (word && word !== lastWord) {
    send({ type: "ping" }); // Tells the server that the word has arrived.
    buzz(60);
  }
  lastWord = word;
}

function show(page) {
  document.getElementById("stuck")?.remove();
  const focused = document.activeElement?.dataset.key;
  const newScene = document.body.dataset.scene !== page.scene;
  const scrollers = [...document.querySelectorAll("main, main > div")];
  const scrolled = scrollers.map((node) => (newScene ? 0 : node.scrollTop));
  if (newScene) drawn.clear();
  const before = drawn;
  drawn = new Map(page.blocks.map((block) => [block.name, draw(unlessLapsed(block))]));
  Object.assign(document.body.dataset, { scene: page.scene, mode: page.mode });
  document.body.classList.toggle("split", !ONE_COLUMN.includes(page.scene));
  for (const zone of ZONES) {
    const nodes = [...drawn.values()].filter((block) => block.zone === zone).map((block) => block.node);
    arrange(document.getElementById(zone), nodes);
  }
  scrollers.forEach((node, index) => keepScroll(node, scrolled[index]));
  for (const name of page.scene === "prepare" ? ["die", "conditions"] : []) {
    const block = drawn.get(name);
    if (block && block !== before.get(name)) block.node.lastChild.scrollIntoView({ block: "nearest" });
  }
  const question = page.blocks.find((block) => block.asks);
  if (newScene && question) drawn.get(question.name).node.scrollIntoView({ block: "nearest" });
  if (focused) document.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

// The game guards its own presses. Anywhere else, the second half of a double tap must not reach the next page.
function guardAgainstDoubleTap(page) {
  const names = ({ blocks }) => String(blocks.map((block) => block.name));
  if (current && waitingForOwnTap() && !IN_A_TURN.includes(current.scene) && names(page) !== names(current)) shield("clear");
}

on("page", (page) => {
  guardAgainstDoubleTap(page);
  current = page;
  show(page);
  greetNewWord(page);
});

// After a gap the word comes back only with a new page: the old one may be of another turn.
on("leased", (valid) => {
  if (current?.blocks.some(isWord) && (link.online || !valid)) show(current);
});

on("look", (look) => {
  document.documentElement.lang = look.language;
  document.documentElement.classList.toggle("light", look.light);
  document.documentElement.classList.toggle("still", !look.motion);
});

connect();
