/** The keyboard. What each key does is in the controller's table. */

import { cellUnderPointer, forgetPointer } from "./boards/pointer";
import { actionOf, currentScreen, send, sendInput } from "./driver";
import { chooseToImport } from "./files";
import type { Action, Route } from "./generated/types";
import { complain } from "./notices";
import { isPicture, readScreenshot } from "./screenshots";
import { toggleFlagging } from "./settings";
import { showHelp } from "./views/help";

/** Where the table's name is not the browser's in lower case. */
const NAMES: Record<string, string> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Escape: "esc",
  " ": "space",
};

/** The keys that stay the browser's, as the table writes them. */
export const LEFT_TO_BROWSER = ["Tab", "F5", "PageDown"];
const ARROWS: Action[] = ["up", "down", "left", "right"];
/** The arrows go the way that they point on the screen. */
const ON_TURNED_BOARD: Partial<Record<Action, Action>> = { up: "left", down: "right", left: "down", right: "up" };
/** A key that is held down does nothing else twice. */
const REPEATING: Action[] = [...ARROWS, "undo", "redo", "earlier", "later", "step"];
/** The other screens have the tabs, and nothing to go back to. */
const INNER: Route[] = ["review", "lesson", "practice", "daily", "claim", "contest", "compare", "room"];

/** Under another alphabet's input method, a letter is known by its place. */
export function nameOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]$/.test(key);
  return NAMES[key] ?? (isLatin ? key : (/^Key([A-Z])$/.exec(code)?.[1] ?? key));
}

export function isOnPage(action: Action, route: Route): boolean {
  // Each row of the history has its own button.
  if (action === "remove" || action === "unclaim") return route === "analysis";
  return action !== "back" || INNER.includes(route);
}

export function act(action: Action): void {
  if (action === "help") showHelp();
  else if (action === "flagMode") toggleFlagging();
  else if (action === "import") chooseToImport();
  else sendInput({ act: action });
}

/** The controller is told which cell the mouse is over. The arrows give the keys back to the cursor. */
function actByKey(action: Action): void {
  if (ARROWS.includes(action)) forgetPointer();
  if (action === "open" || action === "flag") send({ key: [action, cellUnderPointer()] });
  else act((document.querySelector(".turned") && ON_TURNED_BOARD[action]) || action);
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function isTyping(event: Event): boolean {
  return isWithin(
    event,
    "input:not([type=range], [type=checkbox]), textarea, select:not([data-clicked]), dialog[open]",
  );
}

function press(event: KeyboardEvent): void {
  if (event.altKey || isTyping(event)) return;
  if (event.ctrlKey || event.metaKey) {
    if (nameOf(event).toLowerCase() === "z" && !event.shiftKey && currentScreen().editor) act("undo");
    return;
  }
  document.documentElement.classList.add("keyed");
  const pressesControl = ["Enter", " "].includes(event.key) && isWithin(event, "button, a, [type=checkbox]");
  if (pressesControl || LEFT_TO_BROWSER.includes(event.key)) return;
  const action = actionOf(nameOf(event));
  if (!action) {
    if (event.key.length === 1 && !event.repeat) sendInput({ type: event.key });
  } else if (action !== "back" || isOnPage(action, currentScreen().route)) {
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(action)) actByKey(action);
  }
}

export function listenForKeys(): void {
  document.addEventListener("keydown", press);
  document.addEventListener("pointerdown", () => document.documentElement.classList.remove("keyed"), true);
  // On Linux the middle button pastes what is selected, but on a board it chords.
  let isChording = false;
  const noteButton = (event: MouseEvent): void => {
    isChording = event.button === 1 && !isTyping(event);
    setTimeout(() => (isChording = false));
  };
  document.addEventListener("mouseup", noteButton, true);
  document.addEventListener("paste", (event) => {
    if (isChording) return event.preventDefault();
    const text = event.clipboardData?.getData("text");
    const pictures = [...(event.clipboardData?.files ?? [])].filter(isPicture);
    // A spreadsheet copies its cells both as text with tabs and as a picture, and the text is exact.
    if (pictures.length > 0 && !text?.includes("\t")) {
      event.preventDefault();
      readScreenshot(pictures).catch(complain);
    } else if (text && !isTyping(event)) send({ paste: text });
  });
}
