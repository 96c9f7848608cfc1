/** The browser's database, for the page and for its worker. */

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { ExerciseRow, GameRow } from "../generated/types";

/** Players have stores of these names, so none is ever renamed. */
interface Schema extends DBSchema {
  /** A row for each finished game, under the key that its replay has. */
  briefs: { key: string; value: GameRow };
  replays: { key: string; value: string };
  exercises: { key: string; value: ExerciseRow };
  /** Learning events, each under its own text. */
  deeds: { key: string; value: string };
  tables: { key: string; value: Uint8Array };
  pictures: { key: string; value: Blob };
}

const STORES = ["briefs", "replays", "exercises", "deeds", "tables", "pictures"] as const;

type Mode = "readonly" | "readwrite";

export type Stores<M extends Mode = "readwrite"> = {
  [Name in (typeof STORES)[number]]: IDBPObjectStore<Schema, typeof STORES, Name, M>;
};

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>("binkan", 4, {
    upgrade(database) {
      for (const name of STORES) if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
    },
    // A later release wants to upgrade it, in another tab.
    blocking: (_old, _new, { target }) => (target as IDBDatabase).close(),
  });
}

async function run<M extends Mode, T>(mode: M, work: (stores: Stores<M>) => Promise<T>): Promise<T> {
  opened ??= open();
  const connection = opened;
  try {
    // A game's journal is erased once this has finished, so it must be on the disk by then.
    const transaction = (await connection).transaction(STORES, mode, { durability: "strict" });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores<M>;
    const worked = work(stores).catch((error: unknown) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, transaction.done]))[0];
  } catch (error) {
    // The fault may be the connection's, so the next transaction makes another.
    if (opened === connection) opened = undefined;
    connection.then((database) => database.close()).catch(() => {});
    throw error;
  }
}

/**
 * Runs the work as one transaction, and resolves once that is safely stored. It has two tries, since a browser may
 * close the database of a page in the background, as iOS does.
 */
export function transact<M extends Mode, T>(mode: M, work: (stores: Stores<M>) => Promise<T>): Promise<T> {
  const attempt = async (): Promise<T> => run(mode, async (stores) => work(stores));
  return attempt().catch(attempt);
}
