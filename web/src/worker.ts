/** The solvers, away from the page. */

import type { Reply, Request } from "./coach";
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

self.onmessage = async ({ data: { id, lang, body } }: MessageEvent<Request>): Promise<void> => {
  let reply: Reply;
  try {
    const coach = await ready;
    reply = {
      id,
      json: "bytes" in body ? coach.read_file(body.bytes, body.extension, lang) : coach.ask(JSON.stringify(body), lang),
    };
  } catch (error) {
    reply = { id, error: String(error) };
  }
  postMessage(reply);
};
