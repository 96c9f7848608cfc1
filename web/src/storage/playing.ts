/** Games in progress: for each, a journal and how its clock was left. */

import { HistoryRules, Page } from "../generated/engine";
import type { Change, Clock, SavedGame, Trouble } from "../generated/types";
import { storageRefused } from "../notices";
import { erase, read, write } from "./journal";
import { isLeaseLost } from "./leases";
import { forget, keysUnder, recall, refused, remember, retryRefused } from "./local";
import { claim, isHeld, release, unheld } from "./locks";

/** How many milliseconds the page before a reload may take to let go, on a slow device. */
const RELOAD = 3000;
const PLAYING = "playing.";

/** The journals that would be a loss. */
const begun = new Set<string>();

/** Tries again whatever the browser has refused, and says if anything is still unwritten. */
export function save(): Trouble | null {
  retryRefused();
  const keys = refused();
  const losesGame = keys.some((key) => [...begun].some((journal) => key.endsWith(journal)));
  return keys.some((key) => !key.startsWith("tab.")) ? { cause: storageRefused(), losesGame } : null;
}

function clockKey(key: string): string {
  return `clock.${key}`;
}

/** Its state, the date of writing, and for a running clock its time. */
function clockText(clock: Clock): string {
  return typeof clock === "string" ? `${clock} ${Date.now()}` : `running ${Date.now()} ${clock.running}`;
}

function saved(key: string, isHeld = false): SavedGame {
  const [state, date, time = ""] = (recall(clockKey(key)) ?? "").split(" ");
  const clock = JSON.parse(Page.read_clock(`${state} ${time}`));
  return { text: read(key), writtenAt: Number(date) || 0, clock, isHeld };
}

function discard(key: string): void {
  erase(key);
  forget(clockKey(key));
  release(key);
}

export function change(game: string, how: Change): void {
  const key = PLAYING + game;
  if (isLeaseLost(key)) return;
  if (how === "release") {
    release(key);
  } else if (how === "discard") {
    if (isHeld(key)) discard(key);
    else void claim(key).then((isOurs) => isOurs && discard(key));
  } else if ("clock" in how) {
    remember(clockKey(key), clockText(how.clock));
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
  const free = await unheld(keysUnder(PLAYING));
  return keysUnder(PLAYING).map((key) => saved(key, !free.includes(key)));
}

/** Writes a game in progress from a backup, unless what is here has gone as far. `stored` is the history's game. */
export async function restore(game: string, replay: string, stored: string | null): Promise<boolean> {
  const key = PLAYING + game;
  if (isHeld(key) || !(await claim(key))) return false;
  const isWanted = HistoryRules.is_worth_continuing(replay, stored, read(key) || undefined);
  if (isWanted) write(key, replay, true);
  release(key);
  return isWanted;
}
