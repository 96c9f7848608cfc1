/** The controller's requests, done in the order that they were given. */

import type { StorageReply, StorageRequest } from "../generated/types";
import { storageRefused } from "../notices";
import { games, keep, learnt, mark, note, texts } from "./history";
import { take, waiting } from "./playing";

let last: Promise<unknown> = Promise.resolve();

async function answer(request: StorageRequest): Promise<StorageReply> {
  if (request === "waiting") return { waiting: await waiting() };
  if (request === "games") return { games: await games() };
  if (request === "practice") return { practice: await learnt() };
  if ("take" in request) return { taken: await take(request.take.key, request.take.isOwn) };
  if ("texts" in request) return { texts: await texts(request.texts) };
  if ("mark" in request) await mark(request.mark.keys, request.mark.mark);
  else if ("note" in request) await note(request.note.games, request.note.practice);
  else if ("keep" in request) await keep(request.keep);
  return "kept";
}

/** Throws a sentence if the browser refuses. */
export function run(request: StorageRequest): Promise<StorageReply> {
  const coming = last.then(() => answer(request)).catch(() => Promise.reject(storageRefused()));
  last = coming.catch(() => {});
  return coming;
}
