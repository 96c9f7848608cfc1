import { button, h } from "./dom";
import { t } from "./preferences";

export const notices = h("div", { class: "notices", role: "alert" });

/** A message that is already there is shown afresh, so that it is seen and heard each time. */
function show(message: string, millis: number, offered?: { label: string; run: () => void }): void {
  for (const shown of notices.querySelectorAll("p")) if (shown.textContent === message) shown.parentElement?.remove();
  const notice = h("div", { class: "notice" }, h("p", {}, message));
  const choice = (label: string, run?: () => void): HTMLElement =>
    button(label, () => {
      notice.remove();
      run?.();
    });
  if (offered) notice.append(choice(offered.label, offered.run));
  notice.append(choice(t("닫기", "Close")));
  notices.append(notice);
  if (notices.children.length > 3) notices.firstElementChild?.remove();
  setTimeout(() => notice.remove(), millis);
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
