// The socket. It comes back by itself, and a tap on a word waits out the gap.
import { recall, remember } from "./dom.js";

const PING_MS = 1500;
const SILENCE_MS = 4500;
const RETRY_MS = 1000;
const DISMISSED = 4000;

const events = new EventTarget();
export const link = { online: false, dismissed: false, revisions: {}, texts: {} };

const key = recall("localStorage", "device") ?? newKey();
const unanswered = new Map();
let socket = null;
let heardAt = 0;
let retry = 0;
let lastId = 0;

function newKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("localStorage", "device", fresh);
  return fresh;
}

function emit(type, detail) {
  events.dispatchEvent(new CustomEvent(type, { detail }));
}

export function on(type, listener) {
  events.addEventListener(type, (event) => listener(event.detail));
}

export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

// Resolves to the server's refusal, which is empty if there is none, or to null if the connection broke first.
export function tap(buttonKey, scope, entries) {
  if (!link.online && scope !== "word") return Promise.resolve(null);
  const message = { type: "tap", id: ++lastId, key: buttonKey, revision: link.revisions[scope] ?? "", entries };
  if (link.online) send(message);
  return new Promise((resolve) => unanswered.set(message.id, { message, scope, resolve }));
}

export function connect() {
  hangUp();
  link.dismissed = false;
  heardAt = performance.now();
  socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  socket.onopen = () => send({ type: "hello", key });
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => {
    link.dismissed = event.code === DISMISSED;
    hangUp();
    if (!link.dismissed) retry = setTimeout(connect, RETRY_MS);
  };
}

function hangUp() {
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
  for (const [id, { scope, resolve }] of unanswered) {
    if (scope === "word") continue;
    unanswered.delete(id);
    resolve(null);
  }
  link.online = false;
  emit("connection");
}

function receive(message) {
  heardAt = performance.now();
  if (message.type === "look") link.texts = message.texts;
  if (message.type === "page") link.revisions = message.revisions;
  if (message.type === "done") {
    unanswered.get(message.id)?.resolve(message.refusal);
    unanswered.delete(message.id);
  }
  emit(message.type, message);
  if (!link.online && message.type === "page") {
    link.online = true;
    for (const waiting of unanswered.values()) send({ ...waiting.message, again: true });
    emit("connection");
  }
}

setInterval(() => {
  if (!socket) return;
  if (performance.now() - heardAt > SILENCE_MS) connect();
  else send({ type: "ping" });
}, PING_MS);

// A locked phone says so at once, so that no word is dealt to a dark screen.
document.addEventListener("visibilitychange", () => {
  if (link.dismissed) return;
  if (document.hidden) hangUp();
  else connect();
});
