/**
 * What one finger on a board meant. Nothing is decided until it lifts, since until then it may still become a pan or a
 * pinch. Times are the events' own, so a busy page does not stretch a tap into a hold.
 */

/** How far a finger may wander, in pixels, and still be pressing one place. */
import { setting } from "../driver";

const WANDER = 10;
/** A flick scrolls at every frame, so this many milliseconds without scrolling mean that it is over. */
const GLIDE_GAP = 150;

export interface Stroke {
  start: PointerEvent;
  end: PointerEvent;
  kind: "tap" | "hold" | "drag";
}

/** When a finger last moved the board or the page. Scrolling that the page does by itself is left out. */
let glidedAt: number | undefined;

function noteGlide(event: Event): void {
  if (event.type === "pointercancel" || glidedAt !== undefined) glidedAt = event.timeStamp;
}

// The browser cancels a pointer when it takes it for a pan.
addEventListener("pointercancel", noteGlide, true);
addEventListener("scroll", noteGlide, true);
addEventListener("pointerup", () => (glidedAt = undefined));

export function distance(one: MouseEvent, other: MouseEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

interface Listener {
  /** Hears of each stroke that was made alone, on a board that stood still. */
  onStroke: (stroke: Stroke) => void;
  /** A finger has rested long enough for a hold. What this gives back is called when that hold is over. */
  onHold?: (start: PointerEvent) => () => void;
  /** A finger that has wandered has moved again, where the browser does not take that for a pan. */
  onDrag?: (start: PointerEvent, from: PointerEvent, to: PointerEvent) => void;
}

export function listenForFinger(grid: HTMLElement, { onStroke, onHold, onDrag }: Listener): void {
  grid.addEventListener("pointerdown", (start) => {
    if (start.pointerType === "mouse") return;
    // Or the browser would follow the touch with a mouse's events.
    start.preventDefault();
    const stopsGlide = (): boolean => glidedAt !== undefined && start.timeStamp - glidedAt < GLIDE_GAP;
    if (!start.isPrimary || stopsGlide()) return;

    const following = new AbortController();
    const options = { capture: true, signal: following.signal };
    let [hasWandered, last] = [false, start];
    let endHold: (() => void) | undefined;
    const longPress = Number(setting("long_press"));
    const timer = setTimeout(() => (endHold = onHold?.(start)), longPress);
    const stopHolding = (): void => {
      clearTimeout(timer);
      endHold?.();
    };
    const stop = (): void => {
      stopHolding();
      following.abort();
    };
    const follow = (event: PointerEvent): void => {
      if (event.pointerId !== start.pointerId) return;
      hasWandered ||= distance(start, event) > WANDER;
      if (hasWandered) {
        stopHolding();
        onDrag?.(start, last, event);
      }
      last = event;
      if (event.type !== "pointerup") return;
      stop();
      const press = event.timeStamp - start.timeStamp < longPress ? "tap" : "hold";
      // Asked again, since a busy page hears of the last scrolling after the touch that stopped it.
      if (!stopsGlide()) onStroke({ start, end: event, kind: hasWandered ? "drag" : press });
    };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", follow, options);
    addEventListener("pointercancel", stop, options);
    // A second finger makes a pinch, wherever it lands.
    addEventListener("pointerdown", stop, options);
  });
}
