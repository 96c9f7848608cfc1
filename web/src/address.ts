/** Keeps the address and the controller's route in step. */

import { send } from "./driver";
import type { Route } from "./generated/types";
import { showDialog } from "./views/dialog";

let shown: Route | undefined;
let shownAddress = "";
/** The address came from outside, so it is corrected and not added to the browser's history. */
let isVisiting = false;
/** How far each list was scrolled when the player left it. */
const scrolled = new Map<Route, number>();

function visit(): void {
  isVisiting = true;
  send({ visit: location.hash.slice(1) });
}

export function followAddress(): void {
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => {
    visit();
    showDialog(undefined);
  });
  visit();
}

/** `draw` puts the route's screen on the page. */
export function showRoute(route: Route, address: string, draw: () => void): void {
  const left = shown;
  if (left !== route && left && document.querySelector(".sheet")) scrolled.set(left, scrollY);
  const isNewPlace = !isVisiting && left !== route;
  if (isVisiting || address !== shownAddress)
    history[isNewPlace ? "pushState" : "replaceState"](null, "", `#${address}`);
  [shown, shownAddress, isVisiting] = [route, address, false];
  draw();
  if (left !== route) scrollTo(0, scrolled.get(route) ?? 0);
}
