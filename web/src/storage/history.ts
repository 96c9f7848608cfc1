/** Finished games, exercises and deeds. Each has a key of its own, so tabs never write over each other. */

import { Keeping } from "../generated/engine";
import type { Brief, Filed, Placement, Practised } from "../generated/types";
import { result, type Stores, transact } from "./database";
import { askToPersist } from "./persistence";

export interface Contents {
  games: Filed[];
  practice: Practised[];
  deeds: string[];
}

/** Games played here that the database has refused. */
const backlog = new Map<string, Filed>();

/** Puts a game where the engine says, and tells whether it was news. */
async function place(stores: Stores, game: Filed, key = game.brief.id): Promise<boolean> {
  const stored = await textOf(stores, key);
  const placement: Placement =
    stored === null ? { type: "replace", game, isNews: true } : JSON.parse(Keeping.place(key, stored, game.replay));
  if (placement.type === "known") return false;
  if (placement.type === "tryAt") return place(stores, game, placement.key);
  put(stores, placement.game, key);
  return placement.isNews;
}

function put({ briefs, replays }: Stores, { brief, replay }: Filed, key: string): void {
  briefs.put({ ...brief, id: key }, key);
  replays.put(replay, key);
}

async function textOf({ replays }: Stores, key: string): Promise<string | null> {
  return (await result<string | undefined>(replays.get(key))) ?? null;
}

async function mergePractice({ exercises }: Stores, practice: Practised[]): Promise<void> {
  for (const incoming of practice) {
    const stored = (await result<Practised | undefined>(exercises.get(incoming.text))) ?? incoming;
    exercises.put(JSON.parse(Keeping.merge_practice(JSON.stringify(stored), JSON.stringify(incoming))), incoming.text);
  }
}

/** Stores all of it or, with an error, none. It gives how many of the games were new. */
export async function takeIn({ games, practice, deeds }: Contents): Promise<number> {
  const [added, all] = await transact("readwrite", async (stores) => {
    let added = 0;
    for (const game of games) added += Number(await place(stores, game));
    await mergePractice(stores, practice);
    for (const deed of deeds) stores.deeds.put(deed, deed);
    return [added, await result(stores.briefs.count())] as const;
  });
  // The advice comes after a game. A player who has just imported many still has their files.
  void askToPersist(games.length === 1 ? all : 0);
  return added;
}

/** For games played here. The controller tries again until they are stored. */
export async function keep(games: Filed[], practice: Practised[]): Promise<void> {
  for (const game of games) backlog.set(game.brief.id, game);
  await takeIn({ games, practice, deeds: [] });
  for (const game of games) backlog.delete(game.brief.id);
}

export function games(): Promise<Brief[]> {
  return transact("readonly", async (stores) => {
    const all = await result<Brief[]>(stores.briefs.getAll());
    // The first release listed no player.
    for (const brief of all.filter(({ origin, player }) => origin === "imported" && player === undefined))
      brief.player = Keeping.player((await textOf(stores, brief.id)) ?? "") ?? null;
    return all;
  });
}

export function learnt(): Promise<{ missed: Practised[]; deeds: string[] }> {
  return transact("readonly", async ({ exercises, deeds }) => ({
    missed: await result<Practised[]>(exercises.getAll()),
    deeds: await result<string[]>(deeds.getAll()),
  }));
}

export function texts(keys: string[]): Promise<(string | null)[]> {
  return transact("readonly", (stores) => Promise.all(keys.map((key) => textOf(stores, key))));
}

/** Gives the game's text. */
export function remove(key: string): Promise<string | null> {
  return transact("readwrite", async (stores) => {
    const text = await textOf(stores, key);
    stores.briefs.delete(key);
    stores.replays.delete(key);
    return text;
  });
}

export function claim(keys: string[]): Promise<void> {
  return transact("readwrite", async (stores) => {
    for (const key of keys) {
      const text = await textOf(stores, key);
      if (text !== null) put(stores, JSON.parse(Keeping.claim(text)), key);
    }
  });
}

/** Keeps the games' studies, except where another tab has taken a game further or removed it. */
export function note(games: Brief[], practice: Practised[]): Promise<void> {
  return transact("readwrite", async (stores) => {
    for (const { id, millis, moves, study } of games) {
      const stored = await result<Brief | undefined>(stores.briefs.get(id));
      if (stored?.millis === millis && stored.moves === moves) stores.briefs.put({ ...stored, study }, id);
    }
    await mergePractice(stores, practice);
  });
}

/** What a backup holds, with the games that could not be stored. */
export function everything(): Promise<Contents> {
  return transact("readonly", async ({ briefs, replays, exercises, deeds: done }) => {
    // Briefs and replays have the same keys, so they come in the same order.
    const [all, texts, practice, deeds] = await Promise.all([
      result<Brief[]>(briefs.getAll()),
      result<string[]>(replays.getAll()),
      result<Practised[]>(exercises.getAll()),
      result<string[]>(done.getAll()),
    ]);
    const stored = all.map((brief, index) => ({ brief, replay: texts[index] ?? "" }));
    return { games: [...stored, ...backlog.values()], practice, deeds };
  });
}
