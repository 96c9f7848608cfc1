/** Decodes the picture that it is sent and reads its board, away from the page. */

import { expose } from "comlink";
import init, { check_size, scan, why_not_decoded } from "./generated/screenshot";
import type { NotLoaded } from "./workers";

interface Found {
  text: string;
  /** The board's part of the picture, as a data URL. */
  picture: string;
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
  const { text, bounds } = scan(pixels, across, down);
  return { text, picture: await cutOut(canvas.canvas, [...bounds]) };
}

/** Small enough to be kept with the tab, and large enough to check a cell against. */
async function cutOut(whole: OffscreenCanvas, [left = 0, top = 0, width = 1, height = 1]: number[]): Promise<string> {
  const LONGEST = 1400;
  const scale = Math.min(1, LONGEST / Math.max(width, height));
  const part = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  part.getContext("2d")?.drawImage(whole, left, top, width, height, 0, 0, part.width, part.height);
  const blob = await part.convertToBlob({ type: "image/jpeg", quality: 0.9 });
  return new Promise((resolve) => {
    const file = new FileReader();
    file.onload = () => resolve(String(file.result));
    file.readAsDataURL(blob);
  });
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
