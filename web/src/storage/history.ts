/** Finished games, exercises and deeds. Each has a key of its own, so tabs never write over each other. */
import { Keeping } from "../generated/engine";
import type { Arrival, Brief, Filed, Mark, Marked, Placement, Practised, Unsaved } from "../generated/types";
import { result, type Stores, transact } from "./database";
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
    Keeping.place(key, stored, game.replay, JSON.stringify(game.marks), Date.now()),
  );
  if ("tryAt" in placement) return place(stores, game, placement.tryAt);
  const { changed, arrival, isOwn } = placement.here;
  if (changed) put(stores, changed, key);
  return { key, arrival, isOwn };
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

/** Stores all of it or, with an error, none. It gives where each game went, and how many deeds were new. */
export async function takeIn(
  games: Incoming[],
  practice: Practised[],
  deeds: string[],
): Promise<{ placed: Placed[]; newDeeds: number }> {
  const { all, ...taken } = await transact("readwrite", async (stores) => {
    const placed: Placed[] = [];
    for (const game of games) placed.push(await place(stores, game));
    await mergePractice(stores, practice);
    const deedsBefore = await result(stores.deeds.count());
    for (const deed of deeds) stores.deeds.put(deed, deed);
    const newDeeds = (await result(stores.deeds.count())) - deedsBefore;
    return { placed, newDeeds, all: await result(stores.briefs.count()) };
  });
  // The advice comes after a game. A player who has just imported many still has their files.
  void askToPersist(games.length === 1 ? all : 0);
  return taken;
}

/** For what was done here. The controller tries again until it is stored. */
export async function keep({ games, practice, deeds }: Unsaved): Promise<void> {
  const incoming = games.map((replay) => ({ key: Keeping.first_key(replay), replay, marks: [] }));
  await takeIn(incoming, practice, deeds);
}

/** Rows from earlier releases are filled in from their replays. Their figures stay as they were. */
export async function games(): Promise<Brief[]> {
  const all = await transact("readonly", ({ briefs }) => result<Brief[]>(briefs.getAll()));
  const older = all.filter(({ board }) => board === undefined);
  const fillIn = async (stores: Stores, isStored: boolean): Promise<void> => {
    for (const brief of older) {
      const read = Keeping.brief((await textOf(stores, brief.id)) ?? "");
      const { player, board = null, day, byChance, claimed }: Partial<Brief> = JSON.parse(read ?? "{}");
      Object.assign(brief, { player, board, day, byChance, claimed });
      // Another tab may have changed the row since it was listed.
      const stored = await result<Brief | undefined>(stores.briefs.get(brief.id));
      if (isStored && stored?.board === undefined) stores.briefs.put(brief, brief.id);
    }
  };
  if (older.length > 0)
    await transact("readwrite", (stores) => fillIn(stores, true)).catch(() =>
      transact("readonly", (stores) => fillIn(stores, false)),
    );
  return all;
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

export function mark(keys: string[], said: Mark): Promise<void> {
  return transact("readwrite", async (stores) => {
    const found = await Promise.all(keys.map(async (key) => [key, await textOf(stores, key)]));
    const [stored, practice] = [found.filter(([, text]) => text !== null), await result(stores.exercises.getAll())];
    const marked: Marked = JSON.parse(
      Keeping.mark(JSON.stringify(stored), JSON.stringify(practice), JSON.stringify(said), Date.now()),
    );
    for (const [key, game] of marked.games) put(stores, game, key);
    await mergePractice(stores, marked.practice);
  });
}

/** Keeps the games' studies, except where another tab has taken a game further. */
export function note(games: Brief[], practice: Practised[]): Promise<void> {
  return transact("readwrite", async (stores) => {
    for (const { id, millis, moves, study } of games) {
      const stored = await result<Brief | undefined>(stores.briefs.get(id));
      if (stored?.millis === millis && stored.moves === moves) stores.briefs.put({ ...stored, study }, id);
    }
    await mergePractice(stores, practice);
  });
}

export interface Stored {
  games: Filed[];
  practice: Practised[];
  deeds: string[];
}

export function everything(): Promise<Stored> {
  return transact("readonly", async ({ briefs, replays, exercises, deeds: done }) => {
    // Briefs and replays have the same keys, so they come in the same order.
    const [all, texts, practice, deeds] = await Promise.all([
      result<Brief[]>(briefs.getAll()),
      result<string[]>(replays.getAll()),
      result<Practised[]>(exercises.getAll()),
      result<string[]>(done.getAll()),
    ]);
    return { games: all.map((brief, index) => ({ brief, replay: texts[index] ?? "" })), practice, deeds };
  });
}
