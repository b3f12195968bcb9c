// How each kind of block that the server sends is drawn.
import { button, buttons } from "./buttons.js";
import { buzz, element, icon, lengthOf, onApple, optional } from "./dom.js";
import { form } from "./form.js";
import { last } from "./last.js";
import { connect, on } from "./link.js";
import { padBlock } from "./pad.js";
import { slip } from "./slip.js";

const URGENT_SECONDS = 10;
const REFETCH_MS = 2000;
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const digits = element("b", "clock");
const fuse = element("i");
let allowed = null;
let seconds = 0;

function showClock() {
  digits.textContent = seconds;
  digits.classList.toggle("urgent", Boolean(allowed) && seconds <= URGENT_SECONDS);
  fuse.style.width = `${allowed ? (100 * seconds) / allowed : 100}%`;
}

digits.setAttribute("role", "timer");
on("clock", (message) => {
  seconds = message.seconds;
  showClock();
});

// It lies over the titles, so that neither the sheet nor a button moves under the finger.
function alarm({ title, text }, before) {
  if (!before?.querySelector(".alarm")) buzz([120, 80, 120]);
  const words = element("div", "", element("b", "", title), element("small", "", text));
  const node = element("div", "alarm", icon("triangle-alert"), words);
  node.setAttribute("role", "alert");
  return node;
}

function heading(block, before) {
  const badge = block.icon === "hat" ? icon("hat") : element("span", "badge", icon(block.icon));
  const titles = element("div", "titles", element("h1", lengthOf(block.title), block.title), optional("p", "", block.text));
  if (!block.clock) return element("div", "", badge, titles, points(block.total));
  allowed = block.seconds;
  showClock();
  const who = element("div", "who", badge, titles, block.alarm && alarm(block.alarm, before));
  const controls = block.buttons.map((spec) => button(spec, before, spec.wordless));
  return element("div", "timed", who, digits, controls, element("div", "fuse", fuse));
}

function points(text) {
  return optional("b", text?.startsWith("−") ? "points minus" : "points", text);
}

function banner(block) {
  const badge = element("span", "badge", icon(block.icon));
  return element("div", "", badge, element("h2", "", block.title), optional("p", "", block.text));
}

function card(block) {
  const time = block.time && element("p", "time", icon("timer"), block.time);
  const words = element("div", "", element("h2", "", block.title), optional("p", "", block.text), time);
  return element("div", block.back ? "back" : "", icon(block.icon), words);
}

function die(block) {
  const cells = [...Array(9).keys()].map((cell) => element("i", PIPS[block.face - 1].includes(cell) ? "pip" : ""));
  return element("div", "", element("span", "face", cells), element("span", "label", block.label), points(block.value));
}

function scoreRow(row) {
  const name = element("span", "label", row.label, optional("small", "", row.hint));
  const classes = `${row.up ? "up" : ""} ${row.own ? "own" : ""}`;
  return element("li", classes, name, icon(row.icon), optional("b", "gain", row.gain), points(row.value));
}

function scores(block) {
  const crowd = block.rows.length > 4 && !block.wide && !block.rows.some((row) => lengthOf(row.label));
  const list = element("ul", crowd ? "crowd" : "", block.rows.map(scoreRow));
  return element("section", "", optional("h2", "", block.title), list);
}

function line(row, mark) {
  return element("li", "", icon(mark), element("span", "label", row.label), points(row.value));
}

function picture(block) {
  const node = Object.assign(element("img"), { src: block.address, alt: block.label });
  node.onerror = () => setTimeout(() => node.isConnected && (node.src = block.address), REFETCH_MS);
  return node;
}

// An iPhone puts a download among its files, where nobody looks for a picture.
function download(block) {
  if (onApple) {
    const advice = element("button", "", icon("image"), block.iphone);
    advice.onclick = () => document.querySelector(".picture").scrollIntoView({ block: "center" });
    return advice;
  }
  const node = element("a", "gold", icon("file-down"), block.label);
  return Object.assign(node, { href: block.address, download: block.file });
}

export const builders = {
  heading,
  card,
  die,
  slip,
  buttons,
  last,
  form,
  pad: padBlock,
  note: (block) => element("p", "", icon(block.icon), element("span", lengthOf(block.text), block.text)),
  banner,
  conditions: (block) => element("ul", block.lost ? "lost" : "", block.rows.map((row) => line(row, "zap"))),
  bill: (block) => element("ul", "", [...block.rows, block].map((row) => line(row))),
  scores,
  picture,
  download,
  rejoin: (block) => Object.assign(element("button", "gold", block.label), { onclick: connect }),
};
