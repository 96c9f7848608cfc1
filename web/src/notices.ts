import { button, h } from "./dom";
import { t } from "./preferences";

export const notices = h("div", { class: "notices", role: "alert" });

/** A passing message goes sooner than one that tells of trouble. */
export function notify(message: string, isPassing = false): void {
  if ([...notices.querySelectorAll("p")].some((shown) => shown.textContent === message)) return;
  const notice = h("div", { class: "notice" }, h("p", {}, message));
  notice.append(button(t("닫기", "Close"), () => notice.remove()));
  notices.append(notice);
  if (notices.children.length > 3) notices.firstElementChild?.remove();
  setTimeout(() => notice.remove(), isPassing ? 4000 : 20_000);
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
