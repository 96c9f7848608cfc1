/** The controller's errands, done in the order that they were given. */

import type { Answer, Errand } from "../generated/types";
import { warnNotSaving } from "../notices";
import { t } from "../preferences";
import { claim, games, keep, learnt, note, remove, takeIn, texts } from "./history";
import { take, waiting } from "./playing";

let last: Promise<unknown> = Promise.resolve();

async function answer(errand: Errand): Promise<Answer> {
  if (errand === "waiting") return { waiting: await waiting() };
  if (errand === "games") return { games: await games() };
  if (errand === "practice") return { practice: await learnt() };
  if ("take" in errand) return { taken: await take(errand.take.key, errand.take.isOwn) };
  if ("texts" in errand) return { texts: await texts(errand.texts) };
  if ("remove" in errand) return { texts: [await remove(errand.remove)] };
  if ("claim" in errand) await claim(errand.claim);
  else if ("note" in errand) await note(errand.note.games, errand.note.practice);
  else if ("learn" in errand) await takeIn({ games: [], ...errand.learn });
  else if ("keep" in errand) await keep(errand.keep.games, errand.keep.practice);
  return "kept";
}

function refused(): Answer {
  warnNotSaving();
  return { failed: t("브라우저의 저장 공간을 열 수 없습니다.", "The browser's storage could not be opened.") };
}

export function run(errand: Errand): Promise<Answer> {
  const coming = last.then(() => answer(errand)).catch(refused);
  last = coming;
  return coming;
}
