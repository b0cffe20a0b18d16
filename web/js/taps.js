// Keeps the second half of a double tap from hitting whatever the first half has put under the
// finger. A control that is still the same, such as Undo, may be tapped as fast as one likes, and
// so may the points of one board.

/** Between the usual limits for a double tap, 300 ms, and a double click, 500 ms. */
const DOUBLE_TAP_MS = 400;
/** How far a finger strays between the two. */
const DOUBLE_TAP_PX = 32;
const CONTROLS = "a, button, label, summary, input, select, textarea";

/**
 * What a tap is aimed at. A button that keeps its element but changes its words is a new one.
 * @typedef {{element: Element, name: string}} Aim
 */

/** @type {Aim | undefined} */
let pressed;
/** @type {{aim: Aim, x: number, y: number, time: number} | undefined} */
let lastTap;
let swallowing = false;

/** @param {Element} target */
function aimOf(target) {
  const control = target.closest(CONTROLS);
  // No tap on a game's board brings up another game's, so all of those count as one.
  if (target.closest(".play .board")) return { element: document.body, name: "game" };
  if (!control) return { element: target.closest(".board") ?? target, name: "" };
  const name = [control.getAttribute("href"), control.ariaLabel, control.textContent].join();
  return { element: control, name };
}

/**
 * @param {PointerEvent} press
 * @param {Aim} aim
 */
function isStray(press, aim) {
  if (!lastTap || press.timeStamp - lastTap.time > DOUBLE_TAP_MS) return false;
  const isSameSpot = Math.hypot(press.clientX - lastTap.x, press.clientY - lastTap.y) <= DOUBLE_TAP_PX;
  return isSameSpot && (aim.element !== lastTap.aim.element || aim.name !== lastTap.aim.name);
}

/** @param {Event} event */
function swallowIfStray(event) {
  if (!swallowing) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Listens ahead of the app, for as long as the page lives. */
export function guardDoubleTaps() {
  /** @type {AddEventListenerOptions} */
  const first = { capture: true };
  addEventListener("pointerdown", (press) => {
    pressed = aimOf(/** @type {Element} */ (press.target));
    swallowing = isStray(press, pressed);
    swallowIfStray(press);
  }, first);
  addEventListener("pointerup", (release) => {
    const { clientX: x, clientY: y, timeStamp: time } = release;
    if (pressed && !swallowing) lastTap = { aim: pressed, x, y, time };
    swallowIfStray(release);
  }, first);
  addEventListener("mousedown", swallowIfStray, first);
  addEventListener("click", (click) => {
    // A click by keyboard or screen reader counts no presses.
    if (click.detail > 0) swallowIfStray(click);
    swallowing = false;
  }, first);
}
