// What one press buys besides sound: the whole screen, and a tablet that stays awake.
"use strict";

window.createComfort = function () {
  const REWIND_SECONDS = 2;
  let video = null;

  function fillTheScreen() {
    const root = document.documentElement;
    const ask = root.requestFullscreen || root.webkitRequestFullscreen;
    if (ask && !(document.fullscreenElement || document.webkitFullscreenElement)) settle(ask.call(root));
  }

  // As on the phones. Not on a TV, where a video can take the sound away from the page.
  function playAVideo() {
    if (!video) {
      video = document.createElement("video");
      video.setAttribute("playsinline", "");
      video.muted = !/Apple/.test(navigator.vendor);
      video.ontimeupdate = () => {
        if (video.currentTime > REWIND_SECONDS) video.currentTime = 0;
      };
      document.body.insertBefore(video, document.body.firstChild);
    }
    if (!video.src || video.error) video.src = "awake.mp4";
    settle(video.play());
  }

  // The page works without any of this, and an old browser returns no promise.
  function settle(promise) {
    if (promise) promise.catch(() => {});
  }

  function stayAwake() {
    if (navigator.wakeLock) settle(navigator.wakeLock.request("screen"));
    else if (!/TV|Web0S/i.test(navigator.userAgent)) playAVideo();
  }

  return { fillTheScreen, stayAwake };
};
