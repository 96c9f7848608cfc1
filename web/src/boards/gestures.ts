/** Turning the mouse and fingers on a Minesweeper board into commands. */

import type { Command } from "../generated/types";
import type { Viewport } from "./viewport";

const LONG_PRESS = 350;

interface Listener {
  grid: HTMLElement;
  viewport: Viewport;
  send: (command: Command) => void;
  choosing: boolean;
  onPress: (cell: number) => void;
}

export function listenForGestures(listener: Listener): void {
  listener.grid.addEventListener("contextmenu", (event) => event.preventDefault());
  listenForMouse(listener);
  listenForTouch(listener);
}

/** Mouse events, because pointer events do not tell of a second button. */
function listenForMouse({ grid, viewport, send, choosing, onPress }: Listener): void {
  const release = (event: MouseEvent): void => {
    if (event.buttons === 0) document.removeEventListener("mouseup", release);
    send({ type: "release", button: event.button, cell: viewport.cellAt(event) });
  };
  grid.addEventListener("mousedown", (event) => {
    const cell = viewport.cellAt(event);
    if (cell === null || event.button > 2) return;
    if (event.button === 1) event.preventDefault();
    onPress(cell);
    send(
      choosing ? { type: event.button === 0 ? "open" : "flag", cell } : { type: "press", button: event.button, cell },
    );
    if (!choosing) document.addEventListener("mouseup", release);
  });
}

/** A tap is a `push`, which the view turns into opening or flagging. A long press is a `mark`. */
function listenForTouch({ grid, viewport, send, choosing }: Listener): void {
  let touch: { cell: number; timer: number } | undefined;
  const end = (type?: "push" | "mark"): void => {
    clearTimeout(touch?.timer);
    if (touch && type) send({ type: choosing ? "open" : type, cell: touch.cell });
    if (touch && type === "mark") navigator.vibrate?.(15);
    touch = undefined;
  };
  grid.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    event.preventDefault();
    end();
    const cell = viewport.cellAt(event);
    if (cell !== null && event.isPrimary) touch = { cell, timer: window.setTimeout(() => end("mark"), LONG_PRESS) };
  });
  grid.addEventListener("pointerup", (event) => end(viewport.cellAt(event) === touch?.cell ? "push" : undefined));
  grid.addEventListener("pointercancel", () => end());
}
