/** Messages that float over the page. */

import { redraw } from "./frames";
import { t } from "./language";

export interface Notice {
  message: string;
  offered?: { label: string; run: () => void } | undefined;
}

const MOST_SHOWN = 3;

export let notices: Notice[] = [];

export function dismiss(notice: Notice): void {
  notices = notices.filter((other) => other !== notice);
  redraw();
}

/** A message that is already there is shown afresh, so that it is seen and heard each time. */
function show(message: string, millis: number, offered?: Notice["offered"]): Notice {
  const notice = { message, offered };
  notices = [...notices.filter((other) => other.message !== message), notice].slice(-MOST_SHOWN);
  if (Number.isFinite(millis)) setTimeout(() => dismiss(notice), millis);
  redraw();
  return notice;
}

/** A message about work in hand, which the caller dismisses. */
export function announce(message: string): Notice {
  return show(message, 60_000);
}

/** A passing message goes sooner than one that tells of trouble. */
export function notify(message: string, isPassing = false): void {
  show(message, isPassing ? 4000 : 20_000);
}

/** A message with something that the player may choose to do. It stays until they do or decline. */
export function offer(message: string, label: string, run: () => void): void {
  show(message, Number.POSITIVE_INFINITY, { label, run });
}

/** The engines throw sentences. Anything else is a fault of the page. */
export function sentenceFor(error: unknown): string {
  return typeof error === "string" ? error : t("something-went-wrong", { error: String(error) });
}

export function complain(error: unknown): void {
  notify(sentenceFor(error));
}

export function storageRefused(): string {
  return t("browsers-storage-full-refused");
}
