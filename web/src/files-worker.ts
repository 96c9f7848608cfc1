/** Reads the files that it is sent, away from the page. */

import init, { is_backup, read_file } from "./generated/files";
import type { FileContents } from "./generated/types";

export interface Request {
  files: File[];
  lang: string;
}

/** For each file, what is in it. */
export type Reply = (FileContents | "too large")[] | { error: string } | "cannot start";

const LARGEST = 64 * 2 ** 20;

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

async function read(file: File, lang: string): Promise<FileContents | "too large"> {
  // A backup has no limit on its size, or a long history could not be restored.
  if (file.size > LARGEST && !is_backup(await bytesOf(file.slice(0, 4096)))) return "too large";
  return JSON.parse(read_file(await bytesOf(file), file.name.split(".").at(-1) ?? "", lang));
}

self.onmessage = async ({ data: { files, lang } }: MessageEvent<Request>): Promise<void> => {
  const readAll = (): Promise<Reply> =>
    Promise.all(files.map((file) => read(file, lang))).catch((error: unknown) => ({ error: String(error) }));
  postMessage(await init().then(readAll, (): Reply => "cannot start"));
};
