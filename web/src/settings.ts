/** How the page looks and takes input. The controller holds the settings themselves. */

import { send, setting } from "./driver";
import { redraw } from "./frames";
import type { Setting } from "./generated/types";
import { recall, remember } from "./storage/local";

const isDarkOutside = matchMedia("(prefers-color-scheme: dark)").matches;

const asksForStillness = matchMedia("(prefers-reduced-motion: reduce)");

export function isOn(name: Setting): boolean {
  return setting(name) === "true";
}

export function choose(name: Setting, value: string): void {
  send({ set: [name, value] });
}

export function theme(): string {
  if (setting("theme") !== "auto") return setting("theme");
  return isDarkOutside ? "dark" : "light";
}

export function hasMotion(): boolean {
  return !asksForStillness.matches && !isOn("no_motion");
}

/** In flag mode a tap and a long press change places. Each tab has its own. */
export function isFlagging(): boolean {
  return recall("flagging", true) === "on";
}

export function toggleFlagging(): void {
  remember("flagging", isFlagging() ? "off" : "on", true);
  redraw();
}

export function isTouch(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
