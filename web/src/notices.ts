/** Messages that float over the page. */

import { redraw } from "./frames";
import { t } from "./preferences";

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
  return typeof error === "string" ? error : t(`문제가 생겼습니다: ${error}`, `Something went wrong: ${error}`);
}

export function complain(error: unknown): void {
  notify(sentenceFor(error));
}

export function storageRefused(): string {
  return t(
    "브라우저의 저장 공간이 가득 찼거나 막혀 있습니다. '내 실력'의 내보내기로 지금까지 한 것을 받아 둘 수 있습니다.",
    "The browser's storage is full, or is refused. Export, under Progress, still gives you all that you have played.",
  );
}
