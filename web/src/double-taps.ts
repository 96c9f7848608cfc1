/**
 * A tap can close a dialog, swap a button or move the board. The second half of a double tap would then land on
 * something that the player never aimed at, so it is ignored.
 */

import { distance } from "./boards/finger";

/** The most milliseconds between the halves of a double tap. */
const GAP = 500;
/** The most pixels between them. */
const REACH = { mouse: 8, finger: 40 };
const CONTROLS = "[role=gridcell], button, a, label, summary, input, select, textarea";

/** The end of the latest press, and what the player aimed at. */
let last: { end: PointerEvent; target: string | undefined } | undefined;
let isIgnoring = false;

/** A control is known by what it does, since its element may be made anew. */
function targetOf(element: EventTarget | null): string | undefined {
  if (!(element instanceof Element)) return undefined;
  // A sliding board is one target, since its tiles are meant to move under the finger.
  if (element.closest(".slide")) return "slide";
  const control = element.closest<HTMLElement>(CONTROLS);
  return control ? control.id || control.dataset.action || control.textContent : undefined;
}

function isStray(press: PointerEvent): boolean {
  if (!last || press.timeStamp - last.end.timeStamp > GAP || targetOf(press.target) === last.target) return false;
  if (distance(press, last.end) > (press.pointerType === "mouse" ? REACH.mouse : REACH.finger)) return false;
  // If the first target is still in its place, the player has quickly gone on to its neighbour.
  return targetOf(document.elementFromPoint(last.end.clientX, last.end.clientY)) !== last.target;
}

function withhold(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

export function ignoreStrayTaps(): void {
  const press = (event: PointerEvent): void => {
    isIgnoring = isStray(event);
    if (isIgnoring) withhold(event);
  };
  const lift = (end: PointerEvent): void => {
    last = { end, target: isIgnoring && last ? last.target : targetOf(end.target) };
  };
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  // A click that comes from the keyboard has no count.
  addEventListener("click", (event) => isIgnoring && event.detail > 0 && withhold(event), true);
}
