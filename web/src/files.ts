/** Files coming into the page and going out of it. */

import { type Chosen, chooseFiles, chosenAlone } from "./choosing";
import { download } from "./dom";
import { restoreSettings, send, settingsForBackup, unsaved } from "./driver";
import type { FileReader, Read } from "./files-worker";
import { HistoryRules } from "./generated/engine";
import type { FileContents, ImportReport } from "./generated/types";
import { t, translated } from "./language";
import { announce, dismiss, notify, storageRefused } from "./notices";
import { isPicture, readScreenshot } from "./screenshots";
import { everything, type Stored, takeIn, texts } from "./storage/history";
import { restore, waiting } from "./storage/playing";

import { showDialog } from "./views/dialog";
import { askReader } from "./workers";

function errorsOf(read: Read): string[] {
  if (read === "too large") return [t("file-can-most-64")];
  if (read === "unreadable") return [t("browser-could-not-open")];
  return read === "passed over" ? [] : translated(read.errors);
}

/** All that is in the files together. Each error names its file. */
async function readAll(chosen: Chosen[]): Promise<FileContents> {
  const files = chosen.flatMap(({ file, isFromFolder }) => (file ? [{ file, isFromFolder }] : []));
  const worker = new Worker(new URL("./files-worker.ts", import.meta.url), { type: "module" });
  const replies = (await askReader<FileReader, Read[]>(worker, (reader) => reader.read(files))).values();
  const reads = chosen.map(({ name, file }): [string, Read] => [name, (file && replies.next().value) ?? "unreadable"]);
  const all = reads.flatMap(([, read]) => (typeof read === "string" ? [] : [read]));
  return {
    games: all.flatMap(({ games }) => games),
    playing: all.flatMap(({ playing }) => playing),
    practice: all.flatMap(({ practice }) => practice),
    events: all.flatMap(({ events }) => events),
    settings: all.flatMap(({ settings }) => settings),
    errors: reads.flatMap(([name, read]) => errorsOf(read).map((error) => `${name}: ${error}`)),
  };
}

async function keep({ games, playing, practice, events, settings, errors }: FileContents): Promise<void> {
  const taken = await takeIn(games, practice, events).catch(() => undefined);
  if (!taken) return notify(`${t("nothing-was-imported")} ${storageRefused()}`);
  const { placed, newEvents } = taken;
  const stored = await texts(playing.map(([, key]) => key));
  let restored = 0;
  for (const [index, [journal, , replay]] of playing.entries())
    restored += Number(await restore(journal, replay, stored[index] ?? null));
  const imported: ImportReport = {
    arrivals: placed.map(({ arrival }) => arrival),
    claimable: placed.filter(({ isOwn }, index) => !isOwn && games[index]?.isClaimable).map(({ key }) => key),
    events: newEvents,
    settings: restoreSettings(settings),
    playing: restored,
    refusals: errors,
  };
  showDialog(undefined);
  send({ place: { progress: { imported } } });
}

function picturesIn(chosen: Chosen[]): File[] | undefined {
  const pictures = chosen.flatMap(({ file, isFromFolder }) => (file && !isFromFolder && isPicture(file) ? [file] : []));
  return pictures.length > 0 && pictures.length === chosen.length ? pictures : undefined;
}

/** With `mayReview`, a lone replay is only reviewed. Anything more goes into the history. */
async function open(chosen: Chosen[], mayReview: boolean): Promise<void> {
  const pictures = picturesIn(chosen);
  if (pictures) return readScreenshot(pictures);
  const notice = announce(t("reading"));
  try {
    const read = await readAll(chosen);
    const { games, playing, practice, events, settings, errors } = read;
    const [game, parts] = [games[0], [games, playing, practice, events, settings, errors].flat().length];
    const isLone = mayReview && parts === 1 && chosen.every(({ isFromFolder }) => !isFromFolder);
    // Only a backup's games come with no marks.
    if (isLone && game?.marks.length) send({ place: { review: { open: { replay: game.replay, isWatched: false } } } });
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
    notify(t("stored-history-could-not"));
    return { games: [], practice: [], events: [] };
  };
  const { games, practice, events } = await everything().catch(unread);
  const rest = { ...pending, practice: [...practice, ...pending.practice], events: [...events, ...pending.events] };
  const [stored, others, playing, settings] = [games, rest, journals, settingsForBackup()].map((part) =>
    JSON.stringify(part),
  );
  const backup = HistoryRules.backup(stored ?? "", others ?? "", playing ?? "", settings ?? "");
  download("backup.binkan", backup);
}
