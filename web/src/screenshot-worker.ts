/** Decodes the picture that it is sent and reads its board, away from the page. */

import { expose } from "comlink";
import init, { check_size, scan, why_not_decoded } from "./generated/screenshot";
import type { NotLoaded } from "./workers";

export interface Found {
  rows: string;
  unsure: number[];
  /** The board's left, top, width and height in the picture. */
  bounds: number[];
}

/** The error is a message that is still to be translated. */
export type Reading = Found | { error: string };

/** Safari on an iPhone makes no larger canvas. */
const LARGEST_CANVAS = 2 ** 24;

/** The size is from the file's header. A damaged one has none. */
async function read(file: File, width: number, height: number): Promise<Found> {
  if (width > 0) check_size(width, height);
  const bitmap = width > 0 ? await createImageBitmap(file).catch(() => undefined) : undefined;
  if (!bitmap) throw why_not_decoded(new Uint8Array(await file.slice(0, 16).arrayBuffer()));
  const scale = Math.min(1, Math.sqrt(LARGEST_CANVAS / (width * height)));
  const [across, down] = [Math.floor(width * scale), Math.floor(height * scale)];
  check_size(across, down);
  const canvas = new OffscreenCanvas(across, down).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("no canvas");
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(bitmap, 0, 0, across, down);
  bitmap.close();
  const pixels = new Uint8Array(canvas.getImageData(0, 0, across, down).data.buffer);
  const { rows, unsure, bounds } = scan(pixels, across, down);
  return { rows, unsure: [...unsure], bounds: [...bounds].map((length) => length / scale) };
}

const reader = {
  async read(file: File, width: number, height: number): Promise<Reading> {
    await init().catch(() => Promise.reject("not loaded" satisfies NotLoaded));
    return read(file, width, height).catch((error: unknown) =>
      typeof error === "string" ? { error: JSON.parse(error) } : Promise.reject(error),
    );
  },
};

export type ScreenshotReader = typeof reader;

expose(reader);
