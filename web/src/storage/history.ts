/** Finished games and exercises. Each has a key of its own, so tabs never write over each other. */

import type { Brief, Filed } from "../generated/types";
import { warnNotSaving } from "../notices";
import { result, type Stores, transact } from "./database";

interface Exercise {
  text: string;
  technique: string | null;
  misses: number;
  isSolved: boolean;
}

async function attempt<T>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>): Promise<T | undefined> {
  try {
    return await transact(mode, work);
  } catch {
    warnNotSaving();
    return undefined;
  }
}

/** How many were new, or `undefined` if they could not be stored. */
export function addGames(games: Filed[]): Promise<number | undefined> {
  return attempt("readwrite", async ({ briefs, replays }) => {
    let added = 0;
    for (const { brief, replay } of games) {
      if (await result(briefs.count(brief.id))) continue;
      briefs.put(brief, brief.id);
      replays.put(replay, brief.id);
      added += 1;
    }
    return added;
  });
}

/** Oldest first. */
export async function allGames(): Promise<Brief[]> {
  const games = await attempt("readonly", ({ briefs }) => result<Brief[]>(briefs.getAll()));
  return (games ?? []).sort((one, other) => one.started - other.started);
}

export function replayOf(id: string): Promise<string | undefined> {
  return attempt("readonly", ({ replays }) => result<string | undefined>(replays.get(id)));
}

export async function addExercises(missed: [string, string | null][]): Promise<void> {
  await attempt("readwrite", async ({ exercises }) => {
    for (const [text, technique] of missed) {
      if (!(await result(exercises.count(text))))
        exercises.put({ text, technique, misses: 1, isSolved: false } satisfies Exercise, text);
    }
  });
}

export async function noteAnswer(text: string, technique: string | null, isRight: boolean): Promise<void> {
  await attempt("readwrite", async ({ exercises }) => {
    const misses = ((await result<Exercise | undefined>(exercises.get(text)))?.misses ?? 0) + (isRight ? 0 : 1);
    if (misses > 0) exercises.put({ text, technique, misses, isSolved: isRight } satisfies Exercise, text);
  });
}

async function allExercises(): Promise<Exercise[]> {
  return (await attempt("readonly", ({ exercises }) => result<Exercise[]>(exercises.getAll()))) ?? [];
}

/** The least missed first, so that a wrong answer sends one to the back. */
export async function unsolvedExercises(): Promise<string[]> {
  const unsolved = (await allExercises()).filter((exercise) => !exercise.isSolved);
  return unsolved.sort((one, other) => one.misses - other.misses).map((exercise) => exercise.text);
}

/** The most missed first. */
export async function missesByTechnique(): Promise<[string, number][]> {
  const counts = new Map<string, number>();
  for (const { technique, misses } of await allExercises()) {
    if (technique) counts.set(technique, (counts.get(technique) ?? 0) + misses);
  }
  return [...counts].sort((one, other) => other[1] - one[1]);
}
