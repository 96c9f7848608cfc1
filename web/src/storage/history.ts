/** Finished games and exercises. Each has a key of its own, so tabs never write over each other. */

import { Keeping } from "../generated/engine";
import type { Brief, Filed, Placement, Practised } from "../generated/types";
import { warnNotSaving } from "../notices";
import { result, type Stores, transact } from "./database";
import { hasRefused } from "./local";
import { askToPersist } from "./persistence";

const RETRY_MILLIS = 5000;

/** Games played here that the database has refused. */
const backlog = new Map<string, Filed>();
let retry: ReturnType<typeof setTimeout> | undefined;

addEventListener("beforeunload", (event) => {
  // A game that local storage has is taken in on a later visit.
  if ([...backlog.keys()].some(hasRefused)) event.preventDefault();
});

async function attempt<T>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>): Promise<T | undefined> {
  try {
    return await transact(mode, work);
  } catch {
    warnNotSaving();
    return undefined;
  }
}

/** Puts a game where the engine says, and tells whether it was news. */
async function place(stores: Stores, game: Filed, key = game.brief.id): Promise<boolean> {
  const stored = await result<string | undefined>(stores.replays.get(key));
  const placement: Placement =
    stored === undefined
      ? { type: "replace", game, isNews: true }
      : JSON.parse(Keeping.place(key, stored, game.replay));
  if (placement.type === "known") return false;
  if (placement.type === "tryAt") return place(stores, game, placement.key);
  stores.briefs.put({ ...placement.game.brief, id: key }, key);
  stores.replays.put(placement.game.replay, key);
  return placement.isNews;
}

/** Stores all of it or, with an error, none. It gives how many of the games were new. */
export async function takeIn(games: Filed[], practice: Practised[]): Promise<number> {
  const [added, all] = await transact("readwrite", async (stores) => {
    let added = 0;
    for (const game of games) added += Number(await place(stores, game));
    for (const incoming of practice) {
      const stored = (await result<Practised | undefined>(stores.exercises.get(incoming.text))) ?? incoming;
      const merged = Keeping.merge_practice(JSON.stringify(stored), JSON.stringify(incoming));
      stores.exercises.put(JSON.parse(merged), incoming.text);
    }
    return [added, await result(stores.briefs.count())] as const;
  });
  void askToPersist(all);
  return added;
}

/** For games played here. It gives `undefined` if they could not be stored, and then goes on trying. */
export async function addGames(games: Filed[]): Promise<number | undefined> {
  for (const game of games) backlog.set(game.brief.id, game);
  const tried = [...backlog.values()];
  try {
    const added = await takeIn(tried, []);
    for (const { brief } of tried) backlog.delete(brief.id);
    return added;
  } catch {
    warnNotSaving();
    clearTimeout(retry);
    retry = setTimeout(() => void addGames([]), RETRY_MILLIS);
    return undefined;
  }
}

export async function allGames(): Promise<Brief[]> {
  return (await attempt("readonly", ({ briefs }) => result<Brief[]>(briefs.getAll()))) ?? [];
}

/** What a backup holds, with the games that could not be stored. */
export function everything(): Promise<{ games: Filed[]; practice: Practised[] }> {
  return transact("readonly", async ({ briefs, replays, exercises }) => {
    // Briefs and replays have the same keys, so they come in the same order.
    const [all, texts, practice] = await Promise.all([
      result<Brief[]>(briefs.getAll()),
      result<string[]>(replays.getAll()),
      result<Practised[]>(exercises.getAll()),
    ]);
    const stored = all.map((brief, index) => ({ brief, replay: texts[index] ?? "" }));
    return { games: [...stored, ...backlog.values()], practice };
  });
}

export function replayOf(id: string): Promise<string | undefined> {
  return attempt("readonly", ({ replays }) => result<string | undefined>(replays.get(id)));
}

export async function addExercises(missed: [string, string | null][]): Promise<void> {
  await attempt("readwrite", async ({ exercises }) => {
    for (const [text, technique] of missed) {
      if (!(await result(exercises.count(text))))
        exercises.put({ text, technique, misses: 1, isSolved: false } satisfies Practised, text);
    }
  });
}

export async function noteAnswer(text: string, technique: string | null, isRight: boolean): Promise<void> {
  await attempt("readwrite", async ({ exercises }) => {
    const misses = ((await result<Practised | undefined>(exercises.get(text)))?.misses ?? 0) + (isRight ? 0 : 1);
    if (misses > 0) exercises.put({ text, technique, misses, isSolved: isRight } satisfies Practised, text);
  });
}

async function allExercises(): Promise<Practised[]> {
  return (await attempt("readonly", ({ exercises }) => result<Practised[]>(exercises.getAll()))) ?? [];
}

/** The least missed first, so that a wrong answer sends one to the back. */
export async function unsolvedExercises(): Promise<string[]> {
  const unsolved = (await allExercises()).filter((exercise) => !exercise.isSolved);
  return unsolved.sort((one, other) => one.misses - other.misses).map((exercise) => exercise.text);
}

/** The technique and the misses of each exercise that has one. */
export async function allMisses(): Promise<[string, number][]> {
  return (await allExercises()).flatMap(({ technique, misses }) => (technique ? [[technique, misses]] : []));
}
