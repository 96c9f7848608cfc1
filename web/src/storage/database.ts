/** The browser's database, for the page and for its worker. */

const STORES = ["briefs", "replays", "exercises", "deeds", "tables", "pictures"] as const;

export type Stores = Record<(typeof STORES)[number], IDBObjectStore>;

export function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let opened: Promise<IDBDatabase> | undefined;

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("binkan", 4);
  request.onupgradeneeded = () => {
    const database = request.result;
    for (const name of STORES) if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

async function run<T>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>): Promise<T> {
  opened ??= open();
  const connection = opened;
  try {
    // A game's journal is erased once this has finished, so it must be on the disk by then.
    const transaction = (await connection).transaction(STORES, mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores;
    const worked = work(stores).catch((error: unknown) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, done]))[0];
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
export function transact<T>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>): Promise<T> {
  return run(mode, work).catch(() => run(mode, work));
}
