/** Files coming into the page and going out of it. */

import { h } from "./dom";
import { send } from "./driver";
import type { Reply, Request } from "./files-worker";
import { Keeping } from "./generated/engine";
import type { FileContents } from "./generated/types";
import { complain, notify, offer } from "./notices";
import { preference, t } from "./preferences";
import { isPicture, readScreenshot } from "./screenshots";
import { everything, takeIn } from "./storage/history";
import { askWorker } from "./workers";

type Read = Omit<FileContents, "errors">;

async function readAll(files: File[]): Promise<Read> {
  const worker = new Worker(new URL("./files-worker.ts", import.meta.url), { type: "module" });
  const request: Request = { files, lang: preference("lang") };
  const reply = await askWorker<Exclude<Reply, string>>(worker, request);
  if ("error" in reply) throw new Error(reply.error);
  const tooLarge = t("파일은 64 MiB까지 읽을 수 있습니다.", "A file can be at most 64 MiB.");
  for (const [index, contents] of reply.entries())
    for (const error of contents === "too large" ? [tooLarge] : contents.errors.slice(0, 3))
      notify(`${files[index]?.name}: ${error}`);
  const all = reply.filter((contents) => contents !== "too large");
  return {
    games: all.flatMap(({ games }) => games),
    claimable: all.flatMap(({ claimable }) => claimable),
    practice: all.flatMap(({ practice }) => practice),
    deeds: all.flatMap(({ deeds }) => deeds),
  };
}

async function keep({ games, practice, deeds, claimable }: Read): Promise<void> {
  if (games.length + practice.length + deeds.length === 0) return;
  const added = await takeIn({ games, practice, deeds }).catch(() => undefined);
  if (added === undefined)
    return notify(
      t(
        "브라우저의 저장 공간이 가득 찼거나 막혀 있어 아무것도 가져오지 못했습니다.",
        "Nothing was imported: the browser's storage is full, or is refused.",
      ),
    );
  send("imported");
  const learnt = deeds.length > 0 ? t(" 배우기 기록도 합쳤습니다.", " Your progress in Learn was merged too.") : "";
  const counts = t(
    `가져온 게임 ${added}개, 이미 있던 게임 ${games.length - added}개.${learnt}`,
    `Imported: ${added}. Already in the history: ${games.length - added}.${learnt}`,
  );
  if (!games.some(({ brief }) => brief.origin === "imported")) return notify(counts, true);
  offer(
    `${counts} ${t("가져온 게임은 통계에 넣지 않습니다.", "Imported games do not count in your statistics.")}`,
    t("내가 한 게임입니다", "They are mine"),
    // Games from Binkan itself say which of them were imported there, so they are claimed without asking for names.
    () =>
      claimable.length > 1
        ? void keep({ games: claimable, practice: [], deeds: [], claimable: [] })
        : send({ go: "claim" }),
  );
}

export async function importFiles(files: File[]): Promise<void> {
  await (files.every(isPicture) ? readScreenshot(files) : keep(await readAll(files)));
}

/** The first game is reviewed. If there is more than that one, everything goes into the history. */
export async function reviewFile(files: File[]): Promise<void> {
  if (files.every(isPicture)) return readScreenshot(files);
  const read = await readAll(files);
  const { games, practice, deeds } = read;
  if (games.length > 1 || practice.length + deeds.length > 0) await keep(read);
  if (games[0]) send({ review: { replay: games[0].replay, isWatched: false } });
}

export function chooseFiles(take: (files: File[]) => Promise<void>, accept = ""): void {
  const input = h("input", accept ? { type: "file", accept } : { type: "file", multiple: "" });
  input.addEventListener("change", () => take([...(input.files ?? [])]).catch(complain));
  input.click();
}

export function chooseScreenshot(): void {
  chooseFiles(readScreenshot, "image/*");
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
  const { games, practice, deeds } = await everything();
  const backup = Keeping.backup(JSON.stringify(games), JSON.stringify(practice), JSON.stringify(deeds));
  const href = URL.createObjectURL(new Blob([backup], { type: "application/octet-stream" }));
  h("a", { href, download: "backup.binkan" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
