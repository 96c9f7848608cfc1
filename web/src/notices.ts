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
  setTimeout(() => dismiss(notice), millis);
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

/** A message with something that the player may choose to do. */
export function offer(message: string, label: string, run: () => void): void {
  show(message, 20_000, { label, run });
}

/** The engines throw sentences. Anything else is a fault of the page. */
export function sentenceFor(error: unknown): string {
  return typeof error === "string" ? error : t(`문제가 생겼습니다: ${error}`, `Something went wrong: ${error}`);
}

export function complain(error: unknown): void {
  notify(sentenceFor(error));
}

let hasWarned = false;

export function warnNotSaving(): void {
  if (hasWarned) return;
  hasWarned = true;
  // A later turn, since the words need a preference, and that may be what could not be read.
  setTimeout(() =>
    notify(
      t(
        "브라우저가 저장을 허용하지 않아 게임이 저장되지 않습니다. 플레이는 계속할 수 있습니다.",
        "The browser refuses storage, so your games are not being saved. You can play on.",
      ),
    ),
  );
}
