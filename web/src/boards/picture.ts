/** The player's own picture for the tiles. It is kept in the browser's database, and sent nowhere. */

import { h } from "../dom";
import { t } from "../language";
import { notify, storageRefused } from "../notices";
import { choose } from "../settings";
import { transact } from "../storage/database";
import { recall, remember } from "../storage/local";

const KEY = "tiles";
/** In pixels. No board is drawn larger. */
const SIDE = 1024;

/** When the picture was last changed, which tells the other tabs to load it again. It is empty if there is none. */
export function pictureStamp(): string {
  return recall("picture") ?? "";
}

let shown: { stamp: string; url?: string } | undefined;

function warnNotSaving(): void {
  notify(storageRefused());
}

function paint(picture: Blob | undefined, stamp: string): void {
  if (shown?.url) URL.revokeObjectURL(shown.url);
  shown = picture ? { stamp, url: URL.createObjectURL(picture) } : { stamp };
  document.documentElement.style.setProperty("--picture", picture ? `url(${shown.url})` : "none");
}

/** Loads the kept picture, unless it is there already. Without one the tiles are plain. */
export function showPicture(): void {
  const stamp = pictureStamp();
  if (shown?.stamp === stamp) return;
  shown = { ...shown, stamp };
  transact("readonly", ({ pictures }) => pictures.get(KEY)).then((picture) => paint(picture, stamp), warnNotSaving);
}

/** The largest square in the middle of a picture. */
async function squareOf(file: File): Promise<Blob | null> {
  const image = h("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = h("canvas", { width: String(SIDE), height: String(SIDE) });
  const scale = SIDE / Math.min(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  canvas.getContext("2d")?.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Throws a sentence if the file is no picture. */
export async function adoptPicture(file: File): Promise<void> {
  const picture = await squareOf(file).catch(() => null);
  if (!picture) throw t("not-a-picture", { name: file.name });
  await transact("readwrite", ({ pictures }) => pictures.put(picture, KEY)).catch(warnNotSaving);
  const stamp = String(Date.now());
  paint(picture, stamp);
  remember("picture", stamp);
  choose("tile_colours", "picture");
}

export async function removePicture(): Promise<void> {
  await transact("readwrite", ({ pictures }) => pictures.delete(KEY)).catch(warnNotSaving);
  paint(undefined, "");
  remember("picture", "");
  choose("tile_colours", "fringe");
}
