/** Finished games, exercises and events. Each has a key of its own, so tabs never write over each other. */
import { HistoryRules } from "../generated/engine";
import type { Arrival, ExerciseRow, GameRow, Mark, Marked, Placement, StoredGame, Unsaved } from "../generated/types";
import { type Stores, transact } from "./database";
import { askToPersist } from "./persistence";

interface Incoming {
  key: string;
  replay: string;
  marks: Mark[];
}

interface Placed {
  key: string;
  arrival: Arrival;
  isOwn: boolean;
}

/** Puts a game where the engine says. */
async function place(stores: Stores, game: Incoming, key = game.key): Promise<Placed> {
  const stored = await textOf(stores, key);
  const placement: Placement = JSON.parse(
    HistoryRules.place(key, stored, game.replay, JSON.stringify(game.marks), Date.now()),
  );
  if ("tryAt" in placement) return place(stores, game, placement.tryAt);
  const { changed, arrival, isOwn } = placement.here;
  if (changed) await put(stores, changed, key);
  return { key, arrival, isOwn };
}

async function put({ briefs, replays }: Stores, { brief, replay }: StoredGame, key: string): Promise<void> {
  await Promise.all([briefs.put({ ...brief, id: key }, key), replays.put(replay, key)]);
}

async function textOf({ replays }: Stores | Stores<"readonly">, key: string): Promise<string | null> {
  return (await replays.get(key)) ?? null;
}

async function mergePractice({ exercises }: Stores, practice: ExerciseRow[]): Promise<void> {
  for (const incoming of practice) {
    const stored = (await exercises.get(incoming.text)) ?? incoming;
    await exercises.put(
      JSON.parse(HistoryRules.merge_practice(JSON.stringify(stored), JSON.stringify(incoming))),
      incoming.text,
    );
  }
}

/** Stores all of it or, with an error, none. It gives where each game went, and how many events were new. */
export async function takeIn(
  games: Incoming[],
  practice: ExerciseRow[],
  events: string[],
): Promise<{ placed: Placed[]; newEvents: number }> {
  const { all, ...taken } = await transact("readwrite", async (stores) => {
    const placed: Placed[] = [];
    for (const game of games) placed.push(await place(stores, game));
    await mergePractice(stores, practice);
    const before = await stores.deeds.count();
    await Promise.all(events.map((event) => stores.deeds.put(event, event)));
    const newEvents = (await stores.deeds.count()) - before;
    return { placed, newEvents, all: await stores.briefs.count() };
  });
  // The advice comes after a game. A player who has just imported many still has their files.
  void askToPersist(games.length === 1 ? all : 0);
  return taken;
}

/** For what was done here. The controller tries again until it is stored. */
export async function keep({ games, practice, events }: Unsaved): Promise<void> {
  const incoming = games.map((replay) => ({ key: HistoryRules.first_key(replay), replay, marks: [] }));
  await takeIn(incoming, practice, events);
}

/** Rows from earlier releases are filled in from their replays. Their figures stay as they were. */
export async function games(): Promise<GameRow[]> {
  const all = await transact("readonly", ({ briefs }) => briefs.getAll());
  const older = all.filter(({ board }) => board === undefined);
  if (older.length === 0) return all;
  const replays = await texts(older.map(({ id }) => id));
  for (const [index, row] of older.entries()) {
    const read: Partial<GameRow> = JSON.parse(HistoryRules.row(replays[index] ?? "") ?? "{}");
    const { player, board = null, day, byChance, claimed } = read;
    Object.assign(row, { player, board, day, byChance, claimed });
  }
  const store = async ({ briefs }: Stores): Promise<void> => {
    // Another tab may have changed a row since it was listed.
    for (const row of older) if ((await briefs.get(row.id))?.board === undefined) await briefs.put(row, row.id);
  };
  // If they cannot be stored, they are filled in again the next time.
  await transact("readwrite", store).catch(() => {});
  return all;
}

export function learnt(): Promise<{ missed: ExerciseRow[]; events: string[] }> {
  return transact("readonly", async (stores) => ({
    missed: await stores.exercises.getAll(),
    events: await stores.deeds.getAll(),
  }));
}

export function texts(keys: string[]): Promise<(string | null)[]> {
  return transact("readonly", (stores) => Promise.all(keys.map((key) => textOf(stores, key))));
}

export function mark(keys: string[], said: Mark): Promise<void> {
  return transact("readwrite", async (stores) => {
    const found = await Promise.all(keys.map(async (key) => [key, await textOf(stores, key)]));
    const [stored, practice] = [found.filter(([, text]) => text !== null), await stores.exercises.getAll()];
    const marked: Marked = JSON.parse(
      HistoryRules.mark(JSON.stringify(stored), JSON.stringify(practice), JSON.stringify(said), Date.now()),
    );
    await Promise.all(marked.games.map(([key, game]) => put(stores, game, key)));
    await mergePractice(stores, marked.practice);
  });
}

/** Keeps the games' studies, except where another tab has taken a game further. */
export function note(games: GameRow[], practice: ExerciseRow[]): Promise<void> {
  return transact("readwrite", async (stores) => {
    for (const { id, millis, moves, study } of games) {
      const stored = await stores.briefs.get(id);
      if (stored?.millis === millis && stored.moves === moves) await stores.briefs.put({ ...stored, study }, id);
    }
    await mergePractice(stores, practice);
  });
}

export interface Stored {
  games: StoredGame[];
  practice: ExerciseRow[];
  events: string[];
}

export function everything(): Promise<Stored> {
  return transact("readonly", async (stores) => {
    // Rows and replays have the same keys, so they come in the same order.
    const [all, texts, practice, events] = await Promise.all([
      stores.briefs.getAll(),
      stores.replays.getAll(),
      stores.exercises.getAll(),
      stores.deeds.getAll(),
    ]);
    return { games: all.map((brief, index) => ({ brief, replay: texts[index] ?? "" })), practice, events };
  });
}
