/** Games in progress: for each, a journal and how its clock was left. */

import type { Change, Clock, SavedGame } from "../generated/types";
import { erase, read, write } from "./journal";
import { forget, hasRefused, keysUnder, recall, remember, retryRefused } from "./local";
import { claim, isHeld, release, unheld } from "./locks";

/** How many milliseconds the page before a reload may take to let go, on a slow device. */
const RELOAD = 3000;
const PLAYING = "playing.";
const CLOCKS: Clock[] = ["stopped", "paused", "running"];

/** The journals that would be a loss. */
const begun = new Set<string>();

addEventListener("beforeunload", (event) => {
  retryRefused();
  if ([...begun].some(hasRefused)) event.preventDefault();
});

function clockKey(key: string): string {
  return `clock.${key}`;
}

function saved(key: string): SavedGame {
  const [state, time] = (recall(clockKey(key)) ?? "").split(" ");
  return { text: read(key), writtenAt: Number(time) || 0, clock: CLOCKS.find((clock) => clock === state) ?? "stopped" };
}

function discard(key: string): void {
  erase(key);
  forget(clockKey(key));
  release(key);
}

export function change(game: string, how: Change): void {
  const key = PLAYING + game;
  if (how === "release") {
    release(key);
  } else if (how === "discard") {
    if (isHeld(key)) discard(key);
    else void claim(key).then((isOurs) => isOurs && discard(key));
  } else if ("clock" in how) {
    remember(clockKey(key), `${how.clock} ${Date.now()}`);
  } else {
    void claim(key);
    write(key, how.write.text, how.write.isWhole);
    if (how.write.hasMoves) begun.add(key);
  }
}

export async function take(game: string, isOwn: boolean): Promise<SavedGame | null> {
  const key = PLAYING + game;
  if (recall(key) === undefined || !(await claim(key, isOwn ? RELOAD : 0))) return null;
  return saved(key);
}

export async function waiting(): Promise<SavedGame[]> {
  return (await unheld(keysUnder(PLAYING))).map(saved);
}
