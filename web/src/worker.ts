/** The solvers, away from the page. */

import type { Reply } from "./coach";
import init, { Coach } from "./generated/engine";
import { result, transact } from "./storage/database";

async function start(): Promise<Coach> {
  const kept = new Map<string, Uint8Array>();
  const loading = transact("readonly", async ({ tables }) => {
    for (const name of await result(tables.getAllKeys()))
      kept.set(String(name), await result<Uint8Array>(tables.get(name)));
  });
  // Without storage, the tables are only built again on the next visit.
  await Promise.all([init(), loading.catch(() => {})]);
  return new Coach({
    fetch: (name: string): Uint8Array | undefined => kept.get(name),
    keep: (name: string, bytes: Uint8Array): void => {
      const copy = bytes.slice();
      transact("readwrite", ({ tables }) => result(tables.put(copy, name))).catch(() => {});
    },
  });
}

const ready = start();
ready.catch(() => postMessage("cannot start"));

self.onmessage = async ({ data: task }: MessageEvent<string>): Promise<void> => {
  const coach = await ready;
  try {
    postMessage({ json: coach.run(task) } satisfies Reply);
  } catch (error) {
    postMessage({ error: String(error) } satisfies Reply);
  }
};
