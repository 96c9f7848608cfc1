/** Turning the mouse and fingers on a Minesweeper board into commands. */

import type { Command } from "../generated/types";
import { listenForFinger, type Stroke } from "./finger";
import type { Viewport } from "./viewport";

interface Listener {
  grid: HTMLElement;
  viewport: Viewport;
  send: (command: Command) => void;
  choosing: boolean;
  onPress: (cell: number) => void;
  /** The cell on which lifting the finger would make a long press. */
  onHold: (cell: number | null) => void;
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
    // Ctrl-click is the Mac's right click. It is whole at once, since Ctrl may be let go before the button.
    if (event.ctrlKey && event.button === 0) send({ type: "flag", cell });
    else if (choosing) send({ type: event.button === 0 ? "open" : "flag", cell });
    else {
      send({ type: "press", button: event.button, cell });
      document.addEventListener("mouseup", release);
    }
  });
}

/** A tap is a `push`, which the view turns into opening or flagging. A long press is a `mark`. */
function listenForTouch({ grid, viewport, send, choosing, onHold }: Listener): void {
  const play = ({ start, kind }: Stroke): void => {
    const cell = viewport.cellAt(start);
    if (cell === null || kind === "drag") return;
    const type = kind === "tap" ? "push" : "mark";
    send({ type: choosing ? "open" : type, cell });
  };
  listenForFinger(grid, play, (start) => {
    navigator.vibrate?.(15);
    onHold(viewport.cellAt(start));
    return () => onHold(null);
  });
}
