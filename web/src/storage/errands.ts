/** The controller's errands, done in the order that they were given. */

import type { Answer, Errand } from "../generated/types";
import { warnNotSaving } from "../notices";
import { t } from "../preferences";
import { result, transact } from "./database";
import { keep } from "./history";
import { take, waiting } from "./playing";

let last: Promise<unknown> = Promise.resolve();

async function answer(errand: Errand): Promise<Answer> {
  if (errand === "waiting") return { waiting: await waiting() };
  if (errand === "games") return { games: await transact("readonly", ({ briefs }) => result(briefs.getAll())) };
  if (errand === "practice")
    return { practice: await transact("readonly", ({ exercises }) => result(exercises.getAll())) };
  if ("take" in errand) return { taken: await take(errand.take.key, errand.take.isOwn) };
  if ("replay" in errand)
    return { replay: (await transact("readonly", ({ replays }) => result(replays.get(errand.replay)))) ?? null };
  await keep(errand.keep.games, errand.keep.practice);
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
