/** Files coming into the page and going out of it. */
import { type Chosen, chooseFiles, chosenAlone } from "./choosing";
import { h } from "./dom";
import { send, unsaved } from "./driver";
import type { Read, Request } from "./files-worker";
import { Keeping } from "./generated/engine";
import type { FileContents, ImportReport } from "./generated/types";
import { announce, dismiss, notify, storageRefused } from "./notices";
import { preference, t } from "./preferences";
import { isPicture, readScreenshot } from "./screenshots";
import { everything, type Stored, takeIn, texts } from "./storage/history";
import { restore, waiting } from "./storage/playing";
import { restoreSettings, settingsForBackup } from "./storage/settings";
import { showDialog } from "./views/dialog";
import { askWorker } from "./workers";

function errorsOf(read: Read): string[] {
  if (read === "too large") return [t("파일은 64 MiB까지 읽을 수 있습니다.", "A file can be at most 64 MiB.")];
  if (read === "unreadable") return [t("브라우저가 이 파일을 열지 못했습니다.", "The browser could not open it.")];
  return read === "passed over" ? [] : read.errors;
}

/** All that is in the files together. Each error names its file. */
async function readAll(chosen: Chosen[]): Promise<FileContents> {
  const files = chosen.flatMap(({ file, isFromFolder }) => (file ? [{ file, isFromFolder }] : []));
  const worker = new Worker(new URL("./files-worker.ts", import.meta.url), { type: "module" });
  const request: Request = { files, lang: preference("lang") };
  const replies = (await askWorker<Read[]>(worker, request)).values();
  const reads = chosen.map(({ name, file }): [string, Read] => [name, (file && replies.next().value) ?? "unreadable"]);
  const all = reads.flatMap(([, read]) => (typeof read === "string" ? [] : [read]));
  return {
    games: all.flatMap(({ games }) => games),
    playing: all.flatMap(({ playing }) => playing),
    practice: all.flatMap(({ practice }) => practice),
    deeds: all.flatMap(({ deeds }) => deeds),
    settings: all.flatMap(({ settings }) => settings),
    errors: reads.flatMap(([name, read]) => errorsOf(read).map((error) => `${name}: ${error}`)),
  };
}

async function keep({ games, playing, practice, deeds, settings, errors }: FileContents): Promise<void> {
  const taken = await takeIn(games, practice, deeds).catch(() => undefined);
  if (!taken) return notify(`${t("아무것도 가져오지 못했습니다.", "Nothing was imported.")} ${storageRefused()}`);
  const { placed, newDeeds } = taken;
  const filed = await texts(playing.map(([, key]) => key));
  let restored = 0;
  for (const [index, [journal, , replay]] of playing.entries())
    restored += Number(await restore(journal, replay, filed[index] ?? null));
  const imported: ImportReport = {
    arrivals: placed.map(({ arrival }) => arrival),
    claimable: placed.filter(({ isOwn }, index) => !isOwn && games[index]?.isClaimable).map(({ key }) => key),
    deeds: newDeeds,
    settings: restoreSettings(settings),
    playing: restored,
    refusals: errors,
  };
  showDialog(undefined);
  send({ imported });
}

function picturesIn(chosen: Chosen[]): File[] | undefined {
  const pictures = chosen.flatMap(({ file, isFromFolder }) => (file && !isFromFolder && isPicture(file) ? [file] : []));
  return pictures.length > 0 && pictures.length === chosen.length ? pictures : undefined;
}

/** With `mayReview`, a lone replay is only reviewed. Anything more goes into the history. */
async function open(chosen: Chosen[], mayReview: boolean): Promise<void> {
  const pictures = picturesIn(chosen);
  if (pictures) return readScreenshot(pictures);
  const notice = announce(t("파일을 읽는 중…", "Reading…"));
  try {
    const read = await readAll(chosen);
    const { games, playing, practice, deeds, settings, errors } = read;
    const [game, parts] = [games[0], [games, playing, practice, deeds, settings, errors].flat().length];
    const isLone = mayReview && parts === 1 && chosen.every(({ isFromFolder }) => !isFromFolder);
    // Only a backup's games come with no marks.
    if (isLone && game?.marks.length) send({ review: { replay: game.replay, isWatched: false } });
    else if (isLone && errors[0]) notify(errors[0]);
    else await keep(read);
  } finally {
    dismiss(notice);
  }
}

export function openDropped(chosen: Chosen[]): Promise<void> {
  return open(chosen, true);
}

export function chooseToImport(): void {
  chooseFiles((files) => open(files.map(chosenAlone), false));
}

export function chooseToReview(): void {
  chooseFiles((files) => open(files.map(chosenAlone), true));
}

export function chooseScreenshot(): void {
  chooseFiles(readScreenshot, "image/*");
}

/** What is not saved goes into the backup too, since that may be the only way to keep it. */
export async function exportHistory(): Promise<void> {
  const journals = (await waiting()).map(({ text }) => text);
  const pending = unsaved();
  const unread = (): Stored => {
    notify(
      t(
        "저장된 전적을 읽지 못해, 이 백업에는 아직 저장되지 않은 것만 담았습니다.",
        "Your stored history could not be read, so this backup has only what was not saved.",
      ),
    );
    return { games: [], practice: [], deeds: [] };
  };
  const { games, practice, deeds } = await everything().catch(unread);
  const rest = { ...pending, practice: [...practice, ...pending.practice], deeds: [...deeds, ...pending.deeds] };
  const [stored, others, playing, settings] = [games, rest, journals, settingsForBackup()].map((part) =>
    JSON.stringify(part),
  );
  const backup = Keeping.backup(stored ?? "", others ?? "", playing ?? "", settings ?? "");
  const href = URL.createObjectURL(new Blob([backup], { type: "application/octet-stream" }));
  h("a", { href, download: "backup.binkan" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
