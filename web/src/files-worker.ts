/** Reads the files that it is sent, away from the page. */
import init, { is_backup, is_passed_over, read_file } from "./generated/files";
import type { FileContents } from "./generated/types";

export interface Request {
  files: { file: File; isFromFolder: boolean }[];
  lang: string;
}

export type Read = FileContents | "too large" | "unreadable" | "passed over";

/** For each file, what is in it. */
export type Reply = Read[] | "cannot start";

const LARGEST = 64 * 2 ** 20;

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

async function read(file: File, isFromFolder: boolean, lang: string): Promise<Read> {
  // A backup has no limit on its size, or a long history could not be restored.
  const isTooLarge = file.size > LARGEST && !is_backup(await bytesOf(file.slice(0, 4096)));
  const bytes = isTooLarge ? new Uint8Array() : await bytesOf(file);
  if (isFromFolder && is_passed_over(file.name, bytes)) return "passed over";
  return isTooLarge ? "too large" : JSON.parse(read_file(bytes, file.name.split(".").at(-1) ?? "", lang));
}

async function readAll({ files, lang }: Request): Promise<Reply> {
  const all: Read[] = [];
  for (const { file, isFromFolder } of files)
    all.push(await read(file, isFromFolder, lang).catch((): Read => "unreadable"));
  return all;
}

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  const cannotStart = (): Reply => "cannot start";
  postMessage(await init().then(() => readAll(data), cannotStart));
};
