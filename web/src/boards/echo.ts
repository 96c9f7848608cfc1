/** A double tap on something that covered the board, such as Resume or a dialog, ends on the board. That is its echo. */

import { distance } from "./finger";

/** The most milliseconds and pixels between the halves of a double tap. */
const DOUBLE_TAP = { gap: 500, reach: 40 };

/** The end of the latest press, unless a board took it. */
let elsewhere: PointerEvent | undefined;
let isTaken = false;

addEventListener("pointerdown", () => (isTaken = false), true);
addEventListener("pointerup", (event) => (elsewhere = isTaken ? undefined : event), true);

/** Keeps echoes from everything inside the element. */
export function ignoreEchoes(element: HTMLElement): void {
  const isOverBoard = ({ clientX, clientY }: PointerEvent): boolean =>
    element.contains(document.elementFromPoint(clientX, clientY));
  const judge = (event: PointerEvent): void => {
    isTaken =
      !elsewhere ||
      event.timeStamp - elsewhere.timeStamp > DOUBLE_TAP.gap ||
      distance(event, elsewhere) > DOUBLE_TAP.reach ||
      !isOverBoard(elsewhere);
    if (isTaken) return;
    event.stopPropagation();
    // This withholds the mouse events that would follow.
    event.preventDefault();
  };
  element.addEventListener("pointerdown", judge, true);
}
