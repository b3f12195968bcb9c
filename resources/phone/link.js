// The phone's talk with the app, over the wire. A patient tap waits out a gap, even through a reload.
import { freshId, recall, remember } from "./memory.js";

const events = new EventTarget();
export const link = { online: false, dismissed: false, texts: {} };

const key = recall("device") ?? newKey();
let unanswered = recall("taps") ?? [];
const wire = window.createWire({
  opened: () => send({ type: "hello", key, number: freshId() }),
  received: receive,
  closed: goOffline,
});
export const { connect, send } = wire;

function newKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("device", fresh);
  return fresh;
}

export function emit(type, detail) {
  events.dispatchEvent(new CustomEvent(type, { detail }));
}

export function on(type, listener) {
  events.addEventListener(type, (event) => listener(event.detail));
}

function keep(taps) {
  unanswered = taps;
  remember("taps", taps.filter((one) => one.patient));
  emit("taps");
}

export function waiting(buttonKey) {
  return unanswered.some((one) => buttonKey === undefined || one.message.key === buttonKey);
}

export function waitingForOwnTap() {
  return unanswered.some((one) => !one.message.press);
}

// The answer comes as an "answer" event, with the `note` and the server's refusal and thanks, which may be empty.
export function tap(fields, patient, note = {}) {
  if (!link.online && !patient) return emit("answer", { ...note, refusal: link.texts.offline });
  const message = { type: "tap", id: freshId(), ...fields };
  keep([...unanswered, { message, patient, note }]);
  if (link.online) send(message);
}

function goOffline(dismissed) {
  link.dismissed = dismissed;
  keep(unanswered.filter((one) => one.patient));
  link.online = false;
  emit("connection");
}

function receive(message) {
  if (message.type === "look") link.texts = message.texts;
  const answered = message.type === "done" && unanswered.find((one) => one.message.id === message.id);
  if (answered) {
    keep(unanswered.filter((one) => one !== answered));
    emit("answer", { ...answered.note, refusal: message.refusal, thanks: message.thanks });
  }
  emit(message.type, message);
  if (!link.online && message.type === "page") {
    link.online = true;
    for (const one of unanswered) send({ ...one.message, kept: true });
    emit("connection");
  }
}

// A locked phone says so at once, so that no word is dealt to a dark screen.
document.addEventListener("visibilitychange", () => {
  if (link.dismissed) return;
  if (document.hidden) wire.hangUp();
  else connect();
});
