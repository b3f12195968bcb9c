// Plays the app's sounds by name. A browser may keep them silent until somebody presses a key or taps.
"use strict";

window.createSound = function (names, changed) {
  const Context = window.AudioContext || window.webkitAudioContext;
  const buffers = new Map();
  let context = null;
  let loading = false;

  // One at a time, so that on a slow link the pictures still get through.
  function load() {
    const name = names.find((one) => !buffers.has(one));
    loading = name !== undefined;
    if (!loading) return changed();
    const request = new XMLHttpRequest();
    const failed = () => (loading = false);
    const decoded = (buffer) => {
      buffers.set(name, buffer);
      load();
    };
    request.open("GET", `sounds/${name}.wav`);
    request.responseType = "arraybuffer";
    request.timeout = 20000;
    request.onloadend = () => {
      if (request.status === 200) context.decodeAudioData(request.response, decoded, failed);
      else failed();
    };
    request.send();
  }

  function open() {
    if (Context && !context) {
      context = new Context();
      context.onstatechange = changed;
    }
    return context;
  }

  return {
    get can() {
      return context !== null && context.state === "running" && buffers.size === names.length;
    },
    load() {
      if (open() && !loading && buffers.size < names.length) load();
    },
    // Only inside a press does a browser allow this.
    unlock() {
      if (open()) context.resume();
    },
    play(name, gain) {
      if (!this.can) return;
      const source = context.createBufferSource();
      const volume = context.createGain();
      source.buffer = buffers.get(name);
      volume.gain.value = gain;
      source.connect(volume);
      volume.connect(context.destination);
      source.start(0);
    },
  };
};
