// Draws a frame's tiles in their places. They come side by side in one picture, in rows as long as the stage's own.
"use strict";

window.createPicture = function (canvas) {
  const SIDE = 64;
  const context = canvas.getContext("2d", { alpha: false });
  let loading = null;

  function draw(frame, sheet) {
    if (canvas.width !== frame.width || canvas.height !== frame.height) {
      canvas.width = frame.width;
      canvas.height = frame.height;
    }
    const columns = Math.ceil(frame.width / SIDE);
    const left = (number) => (number % columns) * SIDE;
    const top = (number) => Math.floor(number / columns) * SIDE;
    frame.tiles.forEach((tile, index) => {
      context.drawImage(sheet, left(index), top(index), SIDE, SIDE, left(tile), top(tile), SIDE, SIDE);
    });
  }

  return {
    // `done` is told whether the browser could read the picture.
    show(frame, bytes, done) {
      const sheet = (loading = new Image());
      const address = URL.createObjectURL(new Blob([bytes], { type: `image/${frame.format}` }));
      sheet.onload = sheet.onerror = (event) => {
        const wanted = sheet === loading;
        if (wanted && event.type === "load") draw(frame, sheet);
        URL.revokeObjectURL(address);
        if (wanted) done(event.type === "load");
      };
      sheet.src = address;
    },
    cancel() {
      loading = null;
    },
  };
};
