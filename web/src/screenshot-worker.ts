/** Decodes the picture that it is sent and reads its board, away from the page. */

import init, { check_size, scan, why_not_decoded } from "./generated/screenshot";

export interface Request {
  file: File;
  /** From the file's header. A damaged one has none. */
  width: number;
  height: number;
  lang: string;
}

export interface Found {
  rows: string;
  unsure: number[];
  /** The board's left, top, width and height in the picture. */
  bounds: number[];
}

export type Reply = Found | { error: string } | "cannot start";

/** Safari on an iPhone makes no larger canvas. */
const LARGEST_CANVAS = 2 ** 24;

async function read({ file, width, height, lang }: Request): Promise<Found> {
  if (width > 0) check_size(width, height, lang);
  const bitmap = width > 0 ? await createImageBitmap(file).catch(() => undefined) : undefined;
  if (!bitmap) throw why_not_decoded(new Uint8Array(await file.slice(0, 16).arrayBuffer()), lang);
  const scale = Math.min(1, Math.sqrt(LARGEST_CANVAS / (width * height)));
  const [across, down] = [Math.floor(width * scale), Math.floor(height * scale)];
  check_size(across, down, lang);
  const canvas = new OffscreenCanvas(across, down).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("no canvas");
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(bitmap, 0, 0, across, down);
  bitmap.close();
  const pixels = new Uint8Array(canvas.getImageData(0, 0, across, down).data.buffer);
  const { rows, unsure, bounds } = scan(pixels, across, down, lang);
  return { rows, unsure: [...unsure], bounds: [...bounds].map((length) => length / scale) };
}

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  const answer = (): Promise<Reply> => read(data).catch((error: unknown) => ({ error: String(error) }));
  postMessage(await init().then(answer, (): Reply => "cannot start"));
};
