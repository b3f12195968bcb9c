// The two lines that float over a page: the state of the link, and why a tap did not count.
import { link, on, waiting } from "./link.js";
import { hasUnsentLines } from "./pad.js";

const BLINK_MS = 600; // A gap shorter than this is not worth a word.
const LOST_MS = 12000;
const TOAST_MS = 3500;

const status = document.getElementById("status");
const toast = document.getElementById("toast");
let timers = [];
let gap = "";
let toastTimer = 0;

function showStatus() {
  if (!link.texts.offline) return; // It has never connected, and still says so.
  const unsent = waiting() || hasUnsentLines();
  const silent = !gap || document.body.dataset.scene === "farewell";
  status.textContent = silent ? "" : link.texts[gap === "offline" && unsent ? "unsent" : gap];
}

function setGap(name) {
  gap = name;
  showStatus();
}

on("connection", () => {
  const offline = !link.online && !link.dismissed;
  document.body.classList.toggle("offline", offline);
  if (!offline || document.hidden) {
    timers.forEach(clearTimeout);
    timers = [];
    setGap("");
  } else if (!timers.length) {
    timers = [setTimeout(setGap, BLINK_MS, "offline"), setTimeout(setGap, LOST_MS, "lost")];
  }
});
on("taps", showStatus);
on("lines", showStatus);

on("answer", ({ form, refusal, thanks }) => {
  const toldByForm = form && document.querySelector(`form[data-name="${CSS.escape(form)}"]`);
  const text = refusal ? !toldByForm && refusal : thanks;
  if (!text) return;
  toast.textContent = text;
  toast.className = refusal ? "" : "thanks";
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
});
