/** Files coming into the page and going out of it. */

import { readFile } from "./coach";
import { h } from "./dom";
import { Game } from "./game";
import type { Filed } from "./generated/types";
import { complain, notify } from "./notices";
import { t } from "./preferences";
import { addGames, allGames, replayOf } from "./storage/history";
import { openReview } from "./views/review";

const LARGEST = 64 * 2 ** 20;

async function gamesIn(file: File): Promise<Filed[]> {
  if (file.size > LARGEST) {
    notify(`${file.name}: ${t("파일은 64 MiB까지 읽을 수 있습니다.", "A file can be at most 64 MiB.")}`);
    return [];
  }
  const { games, errors } = await readFile(new Uint8Array(await file.arrayBuffer()), file.name.split(".").at(-1) ?? "");
  for (const error of errors.slice(0, 3)) notify(`${file.name}: ${error}`);
  return games;
}

async function keep(games: Filed[]): Promise<void> {
  const added = games.length > 0 ? await addGames(games) : undefined;
  if (added === undefined) return;
  notify(
    t(
      `가져온 게임 ${added}개, 이미 있던 게임 ${games.length - added}개`,
      `Imported: ${added}. Already in the history: ${games.length - added}.`,
    ),
    true,
  );
}

async function gamesInAll(files: File[]): Promise<Filed[]> {
  return (await Promise.all(files.map(gamesIn))).flat();
}

export async function importFiles(files: File[]): Promise<void> {
  await keep(await gamesInAll(files));
}

/** Of several games, the first is reviewed and all go into the history. */
export async function reviewFile(files: File[]): Promise<void> {
  const games = await gamesInAll(files);
  if (games.length > 1) await keep(games);
  if (games[0]) openReview(games[0].replay);
}

export function chooseFiles(take: (files: File[]) => Promise<void>): void {
  const input = h("input", { type: "file", multiple: "" });
  input.addEventListener("change", () => take([...(input.files ?? [])]).catch(complain));
  input.click();
}

export function acceptDrops(): void {
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    reviewFile([...event.dataTransfer.files]).catch(complain);
  });
}

export async function exportHistory(): Promise<void> {
  const replays: string[] = [];
  for (const { id } of await allGames()) replays.push(Game.read((await replayOf(id)) ?? "").exported());
  const href = URL.createObjectURL(new Blob(replays, { type: "application/octet-stream" }));
  h("a", { href, download: "games.binkan" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
