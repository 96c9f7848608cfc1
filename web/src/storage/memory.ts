/** What the controller has asked to have remembered. */

import { keysUnder, PREFIX, recall } from "./local";

function isJournal(key: string): boolean {
  return key.includes("playing.");
}

export function memory(): [string, string][] {
  return [false, true].flatMap((isForThisTab) =>
    keysUnder("", isForThisTab)
      .filter((key) => !isJournal(key))
      .map((key): [string, string] => [key, recall(key, isForThisTab) ?? ""]),
  );
}

/** Tells of what other tabs remember. */
export function onRemembered(hear: (key: string, value: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && !isJournal(key)) hear(key.slice(PREFIX.length), newValue ?? "");
  });
}
