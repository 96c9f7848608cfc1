/** How the page looks and takes input. What changes a game is the controller's to remember. */

import { redraw } from "./frames";
import { recall, remember } from "./storage/local";

const isDarkOutside = matchMedia("(prefers-color-scheme: dark)").matches;

/** Each preference's default. */
const USUAL = {
  lang:
    navigator.languages
      .find((tag) => /^(ko|en)\b/i.test(tag))
      ?.slice(0, 2)
      .toLowerCase() ?? "en",
  theme: isDarkOutside ? "dark" : "light",
  hover: "off",
  tileColours: "fringes",
  /** When the player's picture was last changed, which tells the other tabs to load it again. */
  picture: "",
  /** A Minesweeper cell's side in pixels, unless the board is fitted to the window. */
  cellSize: "fit",
  /** In milliseconds. */
  longPress: "350",
  keysAtPointer: "off",
  /** The player's own keys, as the controller writes them. */
  keys: "",
};

export type Preference = keyof typeof USUAL;

export function preference(name: Preference): string {
  return recall(name) ?? USUAL[name];
}

export function prefer(name: Preference, value: string): void {
  remember(name, value);
  redraw();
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

/** Every sentence is written in both languages, so a missing one does not compile. */
export function t(korean: string, english: string): string {
  return preference("lang") === "ko" ? korean : english;
}
