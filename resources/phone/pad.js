// The drawing pad. The sheet is the server's; a line is also drawn here at once, and kept until its stroke comes back.
// A line whose word has left the pad is kept too, and sent for that word.
import { element, icon } from "./dom.js";
import { emit, link, on, send } from "./link.js";
import { freshId, recall, remember } from "./memory.js";
import { followTouches } from "./touches.js";

const PAPER = "#FFFAF0";
const STEPS = 10000;
const MOST_POINTS = 32;

const canvas = element("canvas");
const hint = element("small");
const pad = element("div", "", canvas, hint);
const fills = element("canvas");
const lines = element("canvas");
let strokes = [];
let ownLines = recall("lines") ?? [];
let live = null;
let pen = null;
let sheet = "";
const sentLate = new Set(); // On this connection.

const onThisSheet = () => ownLines.filter((line) => line.sheet === sheet);

export function hasUnsentLines() {
  return ownLines.length > 0;
}

function keep(kept) {
  ownLines = kept;
  remember("lines", kept);
  emit("lines");
}

function sendPoints(line, from) {
  if (!link.online) return;
  for (let index = from; index < line.samples.length; index += MOST_POINTS) {
    const points = line.samples.slice(index, index + MOST_POINTS);
    const start = index === 0 && { down: true, nib: line.nib };
    send({ type: "pen", sheet: line.sheet, line: line.id, points, ...start });
  }
}

function sendEnd(line) {
  if (link.online) send({ type: "pen", sheet: line.sheet, line: line.id, up: true, points: [] });
}

// After a gap or a pause. The server passes over what it already has.
function sendAgain() {
  for (const line of pen && pad.isConnected ? onThisSheet() : []) {
    sendPoints(line, 0);
    if (line !== live) sendEnd(line);
  }
}

function sendLate() {
  if (!link.online) return sentLate.clear();
  for (const line of ownLines.filter((one) => one.sheet !== sheet && !sentLate.has(one.id))) {
    sentLate.add(line.id);
    sendPoints(line, 0);
    sendEnd(line);
  }
}

export function padBlock(block) {
  if (!block.pen || block.sheet !== sheet) lift();
  if (block.pen && !(pen && pad.isConnected)) queueMicrotask(sendAgain);
  ({ pen, sheet } = block);
  sendLate();
  compose();
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", block.label);
  canvas.classList.toggle("held", !pen);
  hint.replaceChildren(icon("smartphone"), block.hint);
  return pad;
}

// The saved form: x, y and thickness in whole steps, each as a difference from the point before.
function unpack(stroke) {
  const points = [];
  for (let index = 0, x = 0, y = 0, thickness = 0; index < stroke.points.length; index += 3) {
    x += stroke.points[index];
    y += stroke.points[index + 1];
    thickness += stroke.points[index + 2];
    points.push([x / STEPS, y / STEPS, thickness / 100]);
  }
  return { ...stroke, points };
}

function paintLine(context, stroke, from = 0) {
  const { width, height } = canvas;
  context.lineCap = "round";
  context.strokeStyle = context.fillStyle = stroke.tool === "pen" ? stroke.colour : PAPER;
  for (let index = from; index < stroke.points.length; index++) {
    const [x, y, thickness] = stroke.points[index];
    context.lineWidth = stroke.width * thickness * width;
    context.beginPath();
    if (index === 0) {
      context.arc(x * width, y * height, context.lineWidth / 2, 0, 2 * Math.PI);
      context.fill();
    } else {
      context.moveTo(stroke.points[index - 1][0] * width, stroke.points[index - 1][1] * height);
      context.lineTo(x * width, y * height);
      context.stroke();
    }
  }
}

// As on the stage, fills lie under every line, and the eraser takes both.
function addToLayers(stroke) {
  const below = fills.getContext("2d");
  if (stroke.tool === "fill") {
    below.beginPath();
    for (const [x, y, thickness] of stroke.points) {
      below[thickness ? "lineTo" : "moveTo"](x * canvas.width, y * canvas.height);
    }
    below.fillStyle = stroke.colour;
    below.fill("evenodd");
    return;
  }
  const above = lines.getContext("2d");
  above.globalCompositeOperation = stroke.tool === "pen" ? "source-over" : "destination-out";
  paintLine(above, stroke);
  if (stroke.tool === "eraser") paintLine(below, stroke);
}

function paintOwnLine(line, from = 0) {
  if (line.tool === "fill") return;
  paintLine(canvas.getContext("2d"), { ...line, points: line.samples.map(([x, y]) => [x, y, 1]) }, from);
}

function compose() {
  const context = canvas.getContext("2d");
  context.fillStyle = PAPER;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(fills, 0, 0);
  context.drawImage(lines, 0, 0);
  for (const line of onThisSheet()) paintOwnLine(line);
  hint.hidden = strokes.length + onThisSheet().length > 0 || !pen;
}

function repaint() {
  for (const layer of [fills, lines]) Object.assign(layer, { width: canvas.width, height: canvas.height });
  strokes.forEach(addToLayers);
  compose();
}

function trace(events) {
  const box = canvas.getBoundingClientRect();
  const unit = (value) => Math.round(Math.min(Math.max(value, 0), 1) * STEPS) / STEPS;
  const points = events.map((sample) => [
    unit((sample.clientX - box.left) / box.width),
    unit((sample.clientY - box.top) / box.height),
    Math.round(sample.timeStamp) / 1000,
  ]);
  const from = live.samples.length;
  live.samples.push(...points);
  sendPoints(live, from);
  paintOwnLine(live, from);
}

const lift = followTouches(canvas, {
  begin(events) {
    if (!pen) return;
    live = { ...pen, id: freshId(), sheet, samples: [] };
    ownLines.push(live);
    hint.hidden = true;
    trace(live.tool === "fill" ? events.slice(0, 1) : events);
  },
  extend(events) {
    if (live && live.tool !== "fill") trace(events);
  },
  end() {
    if (!live) return;
    sendEnd(live);
    live = null;
    keep(ownLines);
  },
});
// Left to the browser, a quick line counts as a fling, and the next tap on a button only stops it.
for (const type of ["touchstart", "touchmove", "contextmenu"]) {
  canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
}

on("sheet", ({ keep, strokes: added }) => {
  const shrinks = keep < strokes.length;
  strokes = [...strokes.slice(0, keep), ...added.map(unpack)];
  if (shrinks) return repaint();
  strokes.slice(keep).forEach(addToLayers);
  compose();
});
on("lifted", ({ line: id }) => {
  keep(ownLines.filter((line) => line.id !== id));
  compose();
});
on("page", ({ scene }) => {
  if (scene === "drawing") return;
  lift();
  sheet = "";
  sendLate();
});
on("connection", () => {
  sendLate();
  if (document.hidden) lift();
  else sendAgain();
});

new ResizeObserver(() => {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  if (!width || width === canvas.width) return;
  Object.assign(canvas, { width, height: Math.round((width * 10) / 16) });
  repaint();
}).observe(canvas);
