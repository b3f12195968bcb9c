// Tells what draws on the sheet from what only rests on it. One line is drawn at a time.
const SLOP_PX = 8; // A finger that stays within this has not moved.
const STILL_MS = 150;

// `nib` has `begin(events)`, `extend(events)` and `end()`.
export function followTouches(surface, nib) {
  const touches = new Map();
  let drawing = null;

  function stop() {
    if (drawing) nib.end();
    drawing = null;
  }

  // Whatever was drawing waits from where it stands, and goes on from there if it moves.
  function draw(touch) {
    if (drawing) Object.assign(drawing, { trail: [drawing.last], moved: false, rests: true });
    stop();
    drawing = touch;
    nib.begin(touch.trail);
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    for (const earlier of touches.values()) earlier.rests = true;
    const touch = { trail: [event], anchor: event, last: event, moved: false, rests: false };
    touches.set(event.pointerId, touch);
    if (event.pointerType !== "touch") draw(touch);
  });

  surface.addEventListener("pointermove", (event) => {
    const touch = touches.get(event.pointerId);
    if (!touch) return;
    const coalesced = event.getCoalescedEvents?.() ?? [];
    const events = coalesced.length ? coalesced : [event];
    touch.last = event;
    if (Math.hypot(event.clientX - touch.anchor.clientX, event.clientY - touch.anchor.clientY) > SLOP_PX) {
      Object.assign(touch, { anchor: event, moved: true });
    }
    if (touch === drawing) return nib.extend(events);
    touch.trail.push(...events);
    if (touch.moved && (!drawing || event.timeStamp - drawing.anchor.timeStamp > STILL_MS)) draw(touch);
  });

  function lift(event) {
    const touch = touches.get(event.pointerId);
    if (!touch) return;
    touches.delete(event.pointerId);
    const isDot = !touch.rests && event.type === "pointerup";
    if (touch !== drawing && (touch.moved || isDot)) draw(touch);
    if (touch === drawing) stop();
  }

  surface.addEventListener("pointerup", lift);
  surface.addEventListener("pointercancel", lift);

  // For when the sheet is taken away: whatever is on it now draws no more.
  return () => {
    stop();
    touches.clear();
  };
}
