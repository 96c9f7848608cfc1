/** What the views are put together from. */

import { button, type Child, h } from "../dom";
import { sentenceFor } from "../notices";
import { t } from "../preferences";

/** Fills the page. Whatever it starts must stop when the signal is aborted. */
export type View = (page: HTMLElement, signal: AbortSignal) => void | Promise<void>;

export function paragraphs(sentences: string[]): HTMLElement[] {
  return sentences.map((sentence, index) =>
    h("p", index === 0 ? { class: "lead" } : {}, sentence.replaceAll(/(\(\d+,) /g, "$1\u00a0")),
  );
}

export function quiet(sentence: string): HTMLElement {
  return h("p", { class: "quiet" }, sentence);
}

export function thinking(): HTMLElement {
  return h("p", { class: "quiet thinking" }, t("생각하는 중…", "Thinking…"));
}

/** What takes the place of an answer that did not come. */
export function failure(error: unknown, retry: () => void): HTMLElement[] {
  return [
    h("p", { class: "problem", role: "alert" }, sentenceFor(error)),
    row(button(t("다시 시도", "Try again"), retry)),
  ];
}

export function facts(all: [string, string][]): HTMLElement {
  return h(
    "dl",
    { class: "facts" },
    ...all.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
}

export function speech(): HTMLElement {
  return h("div", { class: "speech", role: "status" });
}

/** The board and its controls, with the coach beside or under them. */
export function layout(main: Child[], side: Child[]): HTMLElement {
  return h(
    "div",
    { class: "layout" },
    h("div", { class: "table" }, ...main),
    h("section", { class: "coach", tabindex: "0", "aria-label": t("코치", "Coach") }, ...side),
  );
}

export function row(...children: Child[]): HTMLElement {
  return h("div", { class: "row" }, ...children);
}

/** `submit` gives a sentence to keep the dialog open with. */
export function showDialog(
  title: string,
  content: Child[],
  submit?: { label: string; run: () => string | undefined },
): void {
  const problem = h("p", { class: "problem", role: "alert" });
  const form = h("form", {}, h("h2", { id: "dialog-title" }, title), ...content, problem);
  const dialog = document.body.appendChild(h("dialog", { "aria-labelledby": "dialog-title" }, form));
  form.append(
    row(
      submit && h("button", { class: "primary" }, submit.label),
      button(t("닫기", "Close"), () => dialog.close()),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.textContent = submit?.run() ?? "";
    if (!problem.textContent) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
}
