/** Turning the mouse and fingers on a Minesweeper board into commands. */

import { sendInput } from "../driver";
import { isFlagging } from "../settings";
import { listenForFinger, type Stroke } from "./finger";
import { watchPointer } from "./pointer";
import type { Viewport } from "./viewport";

interface Listener {
  grid: HTMLElement;
  viewport: Viewport;
  hasFlagMode: boolean;
  /** The cell on which lifting the finger would make a long press. */
  onHold: (cell: number | null) => void;
}

export function listenForGestures(listener: Listener): void {
  listener.grid.addEventListener("contextmenu", (event) => event.preventDefault());
  listenForMouse(listener);
  listenForTouch(listener);
  watchPointer(listener.viewport);
}

/** Mouse events, because pointer events do not tell of a second button. */
function listenForMouse({ grid, viewport }: Listener): void {
  let over: number | null = null;
  const drag = (event: MouseEvent): void => {
    const cell = viewport.cellAt(event);
    if (cell !== over) sendInput({ drag: cell });
    over = cell;
  };
  const release = (event: MouseEvent): void => {
    if (event.buttons === 0) {
      document.removeEventListener("mouseup", release);
      document.removeEventListener("mousemove", drag);
    }
    if (event.button <= 2) sendInput({ release: { button: event.button, cell: viewport.point(event) } });
  };
  grid.addEventListener("mousedown", (event) => {
    const cell = viewport.point(event);
    if (cell === null || event.button > 2) return;
    if (event.button === 1) event.preventDefault();
    // Ctrl-click is the Mac's right click. It is whole at once, since Ctrl may be let go before the button.
    if (event.ctrlKey && event.button === 0) return sendInput({ flag: cell });
    sendInput({ press: { button: event.button, cell } });
    over = cell;
    document.addEventListener("mouseup", release);
    document.addEventListener("mousemove", drag);
  });
}

function listenForTouch({ grid, viewport, hasFlagMode, onHold }: Listener): void {
  let painting: PointerEvent | undefined;
  const onDrag = (start: PointerEvent, _: PointerEvent, to: PointerEvent): void => {
    // Where a finger does not scroll, it paints.
    if (getComputedStyle(grid).touchAction !== "none") return;
    if (painting !== start) sendInput({ press: { button: 0, cell: viewport.point(start) } });
    painting = start;
    sendInput({ drag: viewport.point(to) });
  };
  const onStroke = ({ start, kind }: Stroke): void => {
    const cell = viewport.point(start);
    if (painting === start) sendInput({ release: { button: 0, cell } });
    if (cell === null || kind === "drag") return;
    const marks = (kind === "hold") !== (hasFlagMode && isFlagging());
    sendInput(marks ? { mark: cell } : { choose: cell });
  };
  listenForFinger(grid, {
    onStroke,
    onDrag,
    onHold: (start) => {
      navigator.vibrate?.(15);
      onHold(viewport.cellAt(start));
      return () => onHold(null);
    },
  });
}
