/** The solvers, away from the page. */

import { expose } from "comlink";
import loadEngine, { deal } from "./generated/engine";
import loadSolvers, { Coach } from "./generated/solver";
import { transact } from "./storage/database";
import type { NotLoaded } from "./workers";

let coach: Coach | undefined;

async function start(): Promise<void> {
  const kept = new Map<string, Uint8Array>();
  const loading = transact("readonly", async ({ tables }) => {
    for await (const { key, value } of tables) kept.set(key, value);
  });
  // Without storage, the tables are only built again on the next visit.
  await Promise.all([loadSolvers(), loading.catch(() => {})]);
  coach = new Coach({
    fetch: (name: string): Uint8Array | undefined => kept.get(name),
    keep: (name: string, bytes: Uint8Array): void => {
      const copy = bytes.slice();
      transact("readwrite", ({ tables }) => tables.put(copy, name)).catch(() => {});
    },
  });
}

const started = start().catch(() => {});

const solver = {
  /** Gives the answer as JSON. A deal does not wait for the solvers, since the page's own module can make it. */
  async run(task: object): Promise<string> {
    if ("deal" in task && !coach && (await loadEngine().catch(() => false))) return deal(JSON.stringify(task));
    await started;
    if (!coach) throw "not loaded" satisfies NotLoaded;
    return coach.run(JSON.stringify(task));
  },
};

export type Solver = typeof solver;

expose(solver);
