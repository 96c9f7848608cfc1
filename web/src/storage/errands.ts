/** The controller's errands, done in the order that they were given. */

import type { Answer, Errand } from "../generated/types";
import { storageRefused } from "../notices";
import { games, keep, learnt, mark, note, texts } from "./history";
import { take, waiting } from "./playing";

let last: Promise<unknown> = Promise.resolve();

async function answer(errand: Errand): Promise<Answer> {
  if (errand === "waiting") return { waiting: await waiting() };
  if (errand === "games") return { games: await games() };
  if (errand === "practice") return { practice: await learnt() };
  if ("take" in errand) return { taken: await take(errand.take.key, errand.take.isOwn) };
  if ("texts" in errand) return { texts: await texts(errand.texts) };
  if ("mark" in errand) await mark(errand.mark.keys, errand.mark.mark);
  else if ("note" in errand) await note(errand.note.games, errand.note.practice);
  else if ("keep" in errand) await keep(errand.keep);
  return "kept";
}

function refused(): Answer {
  return { failed: storageRefused() };
}

export function run(errand: Errand): Promise<Answer> {
  const coming = last.then(() => answer(errand)).catch(refused);
  last = coming;
  return coming;
}
