/** Reads the files that it is sent, away from the page. */
import { expose } from "comlink";
import init, { is_backup, is_passed_over, read_file } from "./generated/files";
import type { FileContents } from "./generated/types";
import type { NotLoaded } from "./workers";

export type Read = FileContents | "too large" | "unreadable" | "passed over";

const LARGEST = 64 * 2 ** 20;

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

async function read(file: File, isFromFolder: boolean): Promise<Read> {
  // A backup has no limit on its size, or a long history could not be restored.
  const isTooLarge = file.size > LARGEST && !is_backup(await bytesOf(file.slice(0, 4096)));
  const bytes = isTooLarge ? new Uint8Array() : await bytesOf(file);
  if (isFromFolder && is_passed_over(file.name, bytes)) return "passed over";
  return isTooLarge ? "too large" : JSON.parse(read_file(bytes, file.name.split(".").at(-1) ?? ""));
}

const reader = {
  /** For each file, what is in it. */
  async read(files: { file: File; isFromFolder: boolean }[]): Promise<Read[]> {
    await init().catch(() => Promise.reject("not loaded" satisfies NotLoaded));
    const all: Read[] = [];
    for (const { file, isFromFolder } of files)
      all.push(await read(file, isFromFolder).catch((): Read => "unreadable"));
    return all;
  },
};

export type FileReader = typeof reader;

expose(reader);
