/** Where the mouse is on a Minesweeper board, for the keys that act there. */

import type { Viewport } from "./viewport";

let last: { event: MouseEvent; viewport: Viewport } | undefined;

export function watchPointer(viewport: Viewport): void {
  viewport.scroller.addEventListener("mousemove", (event) => (last = { event, viewport }));
  viewport.scroller.addEventListener("mouseleave", forgetPointer);
}

export function forgetPointer(): void {
  last = undefined;
}

export function cellUnderPointer(): number | null {
  return last?.viewport.element.isConnected ? last.viewport.point(last.event) : null;
}
