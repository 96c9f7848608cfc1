/** Games in progress. A tab holds a lock on the one that it plays, and a game leaves here only once the history has it. */

import { Game } from "../game";
import type { GameName } from "../generated/types";
import { notify } from "../notices";
import { t } from "../preferences";
import { addGames } from "./history";
import { erase, read, write } from "./journal";
import { keysUnder, recall, remember } from "./local";

const held = new Map<string, { granted: Promise<boolean>; letGo: () => void }>();

function keyOf(game: Game): string {
  return `playing.${game.name}.${game.id}`;
}

/** False if another tab has the game. A page that is being reloaded lets go in a moment. */
function claim(key: string, patience: number): Promise<boolean> {
  if (!navigator.locks) return Promise.resolve(true);
  const known = held.get(key);
  if (known) return known.granted;
  let letGo = (): void => {};
  const released = new Promise<void>((resolve) => {
    letGo = resolve;
  });
  const granted = new Promise<boolean>((resolve) => {
    const answer = (isOurs: boolean): Promise<void> => {
      if (!isOurs) release(key);
      resolve(isOurs);
      return released;
    };
    const options = patience > 0 ? { signal: AbortSignal.timeout(patience) } : { ifAvailable: true };
    // Where locks are refused altogether, no other tab can have one.
    navigator.locks
      .request(`binkan.${key}`, options, (lock) => answer(lock !== null))
      .catch((error: Error) => answer(error.name !== "TimeoutError"));
  });
  held.set(key, { granted, letGo });
  return granted;
}

export function save(game: Game): void {
  const key = keyOf(game);
  void claim(key, 0);
  write(key, game);
  remember(`tab.${game.name}`, key, true);
}

/** The game will not be continued. If it began, it goes into the history. */
export async function close(game: Game): Promise<void> {
  const key = keyOf(game);
  if (!game.frame.hasBegun || (await addGames([game.filed()])) !== undefined) erase(key);
  release(key);
}

function release(key: string): void {
  held.get(key)?.letGo();
  held.delete(key);
}

function saved(key: string): Game | undefined {
  try {
    return Game.read(read(key));
  } catch {
    // What this release cannot read is left for one that can.
    return undefined;
  }
}

/** This tab's own game, or else one that no tab is playing. */
export async function resume(name: GameName): Promise<Game | undefined> {
  const own = recall(`tab.${name}`, true);
  for (const key of keysUnder(`playing.${name}.`).sort((one, other) => Number(other === own) - Number(one === own))) {
    if ((key !== own && held.has(key)) || !(await claim(key, key === own ? 500 : 0))) continue;
    const game = saved(key);
    if (game && (key === own || !game.frame.outcome)) return game;
    if (game) await close(game);
  }
  return undefined;
}

/** Makes a game this tab's own. The last one stays saved, among those that are waiting. */
export async function adopt(game: Game): Promise<void> {
  const key = recall(`tab.${game.name}`, true) ?? "";
  const old = recall(key) === undefined ? undefined : await resume(game.name);
  save(game);
  if (old && (old.frame.outcome || !old.frame.hasBegun)) await close(old);
  else if (old) {
    release(key);
    notify(
      t("하던 게임은 기록 화면에서 이어 할 수 있습니다.", "The game that you were playing is waiting under History."),
      true,
    );
  }
}

/** The games that were begun and that no tab is playing. */
export async function waiting(): Promise<Game[]> {
  const taken = (await navigator.locks?.query().catch(() => undefined))?.held?.map((lock) => lock.name) ?? [];
  const free = keysUnder("playing.").filter((key) => !taken.includes(`binkan.${key}`));
  return free.flatMap((key) => saved(key) ?? []).filter(({ frame }) => frame.hasBegun && !frame.outcome);
}
