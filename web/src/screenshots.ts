/** Screenshots on their way to the analysis board. They never leave the device. */

import { send } from "./driver";
import { t, translated } from "./language";
import { announce, dismiss } from "./notices";
import type { Reading, ScreenshotReader } from "./screenshot-worker";
import { recall, remember } from "./storage/local";
import { showDialog } from "./views/dialog";
import { askReader } from "./workers";

const KEY = "screenshot";

/** The board of the picture that was last read. The tab keeps it until the player leaves Analysis. */
export function screenshot(): string | undefined {
  return recall(KEY, true) || undefined;
}

export function forgetScreenshot(): void {
  if (screenshot()) remember(KEY, "", true);
}

let latest: HTMLImageElement | undefined;

export function isPicture(file: File): boolean {
  // A system that cannot show HEIC gives such a file no type.
  return file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);
}

/** Loading reads only the header. The browser decodes a picture when it is first drawn. */
function load(image: HTMLImageElement, file: File): Promise<unknown> {
  return new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = URL.createObjectURL(file);
  });
}

export async function readScreenshot([file]: File[]): Promise<void> {
  if (!file) return;
  const [image, notice] = [new Image(), announce(t("reading-the-screenshot"))];
  latest = image;
  await load(image, file);

  const worker = new Worker(new URL("./screenshot-worker.ts", import.meta.url), { type: "module" });
  const reply = await askReader<ScreenshotReader, Reading>(worker, (reader) =>
    reader.read(file, image.naturalWidth, image.naturalHeight),
  ).finally(() => dismiss(notice));
  URL.revokeObjectURL(image.src);
  if (image !== latest) return;
  if ("error" in reply) throw translated(reply.error);
  showDialog(undefined);
  send({ place: { analysis: { scan: reply.text } } });
  remember(KEY, reply.picture, true);
}
