/** The sound of each move, and the celebration of a win. None of it is waited for. */

import { h } from "../dom";
import type { Picture, Stage } from "../generated/types";
import { hasMotion, isOn } from "../settings";
import { play, type Sound } from "../sounds";

const CONFETTI = { won: 28, record: 90 };
/** In milliseconds. By then the last piece has faded. */
const CELEBRATION = 2200;

function soundOfMove(before: Picture, after: Picture): Sound | undefined {
  if (before.game === "slide" && after.game === "slide")
    return before.tiles.indexOf(0) === after.tiles.indexOf(0) ? undefined : "slide";
  if (before.game !== "mines" || after.game !== "mines" || before.cells === after.cells) return undefined;
  const flags = (cells: string): number => cells.split("F").length;
  return flags(before.cells) === flags(after.cells) ? "open" : "flag";
}

function celebrate(kind: keyof typeof CONFETTI, over: HTMLElement): void {
  const piece = (_: unknown, index: number): HTMLElement => {
    const element = h("i", { "data-band": String(index % 6) });
    for (const name of ["--x", "--y", "--spin"]) element.style.setProperty(name, Math.random().toFixed(2));
    return element;
  };
  const pieces = Array.from({ length: CONFETTI[kind] }, piece);
  const confetti = over.appendChild(
    h("div", { class: "confetti", "data-kind": kind, "aria-hidden": "true" }, ...pieces),
  );
  setTimeout(() => confetti.remove(), CELEBRATION);
}

export function endCelebration(over: HTMLElement): void {
  for (const confetti of over.querySelectorAll(":scope > .confetti")) confetti.remove();
}

/** `before` is the same board as it was last drawn. A record is known a moment after its win. */
export function markMoment(before: Stage, after: Stage, over: HTMLElement): void {
  const finish = before.finish === after.finish || before.finish === "record" ? null : after.finish;
  if (finish && finish !== "lost" && hasMotion()) celebrate(finish, over);
  const sound = isOn("sound") && (finish ?? soundOfMove(before.picture, after.picture));
  if (sound) play(sound);
}
