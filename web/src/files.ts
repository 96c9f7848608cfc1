/** Files coming into the page and going out of it. */

import { ask, readFile } from "./coach";
import { h } from "./dom";
import { Keeping } from "./generated/engine";
import type { FileContents, Filed, Practised } from "./generated/types";
import { complain, notify, offer } from "./notices";
import { t } from "./preferences";
import { everything, takeIn } from "./storage/history";
import { openReview } from "./views/review";

const LARGEST = 64 * 2 ** 20;

/** It fires `change` when an import has changed the history. */
export const imports = new EventTarget();

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

async function read(file: File): Promise<FileContents[]> {
  // A backup has no limit on its size, or a long history could not be restored.
  if (file.size > LARGEST && !Keeping.is_backup(await bytesOf(file.slice(0, 4096)))) {
    notify(`${file.name}: ${t("파일은 64 MiB까지 읽을 수 있습니다.", "A file can be at most 64 MiB.")}`);
    return [];
  }
  const contents = await readFile(await bytesOf(file), file.name.split(".").at(-1) ?? "");
  for (const error of contents.errors.slice(0, 3)) notify(`${file.name}: ${error}`);
  return [contents];
}

async function readAll(files: File[]): Promise<Omit<FileContents, "errors">> {
  const all = (await Promise.all(files.map(read))).flat();
  return {
    games: all.flatMap(({ games }) => games),
    claimable: all.flatMap(({ claimable }) => claimable),
    practice: all.flatMap(({ practice }) => practice),
  };
}

async function keep(games: Filed[], practice: Practised[] = [], claimable: Filed[] = []): Promise<void> {
  if (games.length + practice.length === 0) return;
  const added = await takeIn(games, practice).catch(() => undefined);
  if (added === undefined)
    return notify(
      t(
        "브라우저의 저장 공간이 가득 찼거나 막혀 있어 아무것도 가져오지 못했습니다.",
        "Nothing was imported: the browser's storage is full, or is refused.",
      ),
    );
  imports.dispatchEvent(new Event("change"));
  notify(
    t(
      `가져온 게임 ${added}개, 이미 있던 게임 ${games.length - added}개`,
      `Imported: ${added}. Already in the history: ${games.length - added}.`,
    ),
    true,
  );
  if (claimable.length > 1)
    offer(
      t("가져온 게임은 통계에 넣지 않습니다.", "Imported games do not count in your statistics."),
      t("내가 한 게임입니다", "They are mine"),
      () => void keep(claimable),
    );
}

export async function importFiles(files: File[]): Promise<void> {
  const { games, practice, claimable } = await readAll(files);
  await keep(games, practice, claimable);
}

/** The first game is reviewed. If there is more than that one, everything goes into the history. */
export async function reviewFile(files: File[]): Promise<void> {
  const { games, practice, claimable } = await readAll(files);
  if (games.length > 1 || practice.length > 0) await keep(games, practice, claimable);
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
  // The file is still wanted if the player moves on, so nothing aborts this.
  const backup = await ask({ type: "backup", ...(await everything()) }, new AbortController().signal);
  const href = URL.createObjectURL(new Blob([backup], { type: "application/octet-stream" }));
  h("a", { href, download: "backup.binkan" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
