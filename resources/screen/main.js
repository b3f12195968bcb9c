// The stage in a browser. Its other end is shlyapa_qt/phones/screens/, where protocol.py lists the messages.
"use strict";

(function () {
  const STALE_MS = 1900; // A running clock sends a frame every second.
  const HINT_MS = 15000;
  const RESIZE_MS = 200;

  const find = (selector) => document.querySelector(selector);
  const picture = window.createPicture(find("canvas"));
  const sound = window.createSound(document.currentScript.dataset.sounds.split(" "), tellOfSound);
  const comfort = window.createComfort();
  const visit = randomName();
  const device = rememberedName();
  let texts = { lost: find("h1").textContent, patience: find("#advice").textContent };
  let wire = null;
  let frame = null;
  let showing = false;
  let dismissed = false;
  let pressed = false;
  let hinted = false;
  let staleTimer = 0;
  let resizeTimer = 0;

  function randomName() {
    return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (256 + byte).toString(16).slice(1)).join("");
  }

  function rememberedName() {
    try {
      localStorage.screen = localStorage.screen || visit;
      return localStorage.screen;
    } catch (refused) {
      console.info(refused.message); // It then counts as a new device each time.
      return visit;
    }
  }

  // The notice is opaque, so that no old clock shows through.
  function say(heading, advice, digits) {
    clearTimeout(staleTimer);
    showing = false;
    find("h1").textContent = heading;
    find("#advice").textContent = advice;
    find("#digits").textContent = digits || "";
    document.body.className = "";
  }

  function sayLost() {
    say(texts.lost, texts.patience);
  }

  function tellOfSize() {
    const ratio = window.devicePixelRatio || 1;
    wire.send({ type: "size", width: Math.round(innerWidth * ratio), height: Math.round(innerHeight * ratio) });
  }

  function tellOfSound() {
    wire.send({ type: "sound", can: sound.can });
  }

  function drawn(well) {
    if (!well) return wire.connect();
    clearTimeout(staleTimer);
    if (frame.running) staleTimer = setTimeout(sayLost, STALE_MS);
    wire.send({ type: "drawn" });
    sound.load();
    if (showing) return;
    showing = true;
    document.body.className = "showing";
    if (pressed) comfort.stayAwake();
    else if (!hinted) hint();
  }

  function hint() {
    hinted = true;
    find("#press").textContent = texts.press;
    setTimeout(() => (find("#press").textContent = ""), HINT_MS);
  }

  // With no reload, so that a press that has been made still counts.
  function moveTo(address) {
    wire.hangUp();
    window.history.replaceState(null, "", address);
    say("", "");
    connect();
  }

  function received(message) {
    if (message instanceof ArrayBuffer) {
      picture.show(frame, message, drawn);
    } else if (message.type === "frame") {
      frame = message;
      if (!frame.tiles.length) drawn(true);
    } else if (message.type === "sound") {
      if (showing) sound.play(message.name, message.gain); // After a stall it would come out of its time.
    } else if (message.type === "texts") {
      texts = message;
    } else if (message.type === "notice") {
      picture.cancel();
      say(message.heading, message.advice, message.digits);
    } else if (message.type === "admitted") {
      moveTo(message.address);
    }
  }

  function opened() {
    wire.send({ type: "hello", device, visit });
    tellOfSize();
    tellOfSound();
  }

  function closed(forGood) {
    dismissed = forGood;
    picture.cancel();
    if (!forGood && (showing || find("#digits").textContent)) sayLost();
  }

  function connect() {
    wire = window.createWire({ opened, received, closed });
    wire.connect();
  }

  function press(event) {
    if (event.type === "keydown" && event.keyCode !== 13 && event.keyCode !== 32) return;
    pressed = true;
    find("#press").textContent = "";
    sound.unlock();
    comfort.stayAwake();
    comfort.fillTheScreen();
  }

  document.addEventListener("keydown", press);
  document.body.onclick = press; // iOS sends a click only to an element that listens for one.
  document.addEventListener("visibilitychange", () => {
    if (dismissed) return;
    if (document.hidden) wire.hangUp();
    else wire.connect();
  });
  addEventListener("resize", () => {
    clearTimeout(resizeTimer);
    resizeTimer = setTimeout(tellOfSize, RESIZE_MS);
  });
  connect();
})();
