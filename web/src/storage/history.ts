/** Finished games and exercises. Each has a key of its own, so tabs never write over each other. */

import { Keeping } from "../generated/engine";
import type { Brief, Filed, Placement, Practised } from "../generated/types";
import { result, type Stores, transact } from "./database";
import { askToPersist } from "./persistence";

/** Games played here that the database has refused. */
const backlog = new Map<string, Filed>();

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

/** For games played here. The controller tries again until they are stored. */
export async function keep(games: Filed[], practice: Practised[]): Promise<void> {
  for (const game of games) backlog.set(game.brief.id, game);
  await takeIn(games, practice);
  for (const game of games) backlog.delete(game.brief.id);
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
