/** The fields of the analysis board, and the screenshot that it was read from. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { send } from "../driver";
import type { Editor, Menu, Screen } from "../generated/types";
import { t } from "../language";
import { screenshot } from "../screenshots";
import { isTouch } from "../settings";
import { brush, Link, Picker } from "./menus";

/** The count takes the focus after a paste, so the next board would land in it. */
function pasteBoard(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (/^\s*\d*\s*$/.test(pasted)) return;
  event.preventDefault();
  send({ paste: pasted });
}

function edit(text: string, mines: string): void {
  send({ place: { analysis: { edit: { text, mines } } } });
}

export function MineCount({ editor, menus }: { editor: Editor; menus: Menu[] }): JSX.Element | false {
  const { text, mines, problem, isAskingCount } = editor;
  const likely = menus.find(({ kind }) => kind === "counts")?.choices[0];
  const field = useRef<HTMLInputElement>(null);
  // On a phone the keyboard would cover the advice.
  useEffect(() => {
    if (isAskingCount && !isTouch() && !document.activeElement?.matches("textarea")) field.current?.focus();
  }, [isAskingCount, text]);
  return (
    mines !== null && (
      <div class="count">
        <label class="field inline">
          <span>{t("page-mines")}</span>
          <input
            ref={field}
            inputMode="numeric"
            placeholder="?"
            aria-invalid={problem !== null}
            value={mines}
            onInput={({ currentTarget }) => edit(text, currentTarget.value)}
            onPaste={pasteBoard}
          />
        </label>
        {likely && <Link choice={likely} />}
      </div>
    )
  );
}

export function PositionText({ editor: { text, mines } }: { editor: Editor }): JSX.Element {
  return (
    <label class="field">
      <span>{t("paste-edit-position")}</span>
      <textarea
        rows={6}
        spellcheck={false}
        wrap="off"
        value={text}
        onInput={({ currentTarget: { value }, inputType }) =>
          inputType === "insertFromPaste" ? send({ paste: value }) : edit(value, mines ?? "")
        }
      />
    </label>
  );
}

/** The board in the picture with its unsure cells marked, or only what is round the one in hand. */
export function Screenshot({ screen, isClose }: { screen: Screen; isClose?: boolean }): JSX.Element | null {
  const source = screenshot();
  if (!source || !screen.stage || !screen.editor?.isScanned) return null;
  const { picture, unsure } = screen.stage;
  const corner = (cell = 0) => ({ x: cell % picture.width, y: Math.floor(cell / picture.width) });
  const { x, y } = corner(unsure[0]);
  return (
    <svg
      class="screenshot"
      role="img"
      aria-label={t("board-screenshot")}
      viewBox={(isClose ? [x - 0.5, y - 0.5, 2, 2] : [0, 0, picture.width, picture.height]).join(" ")}
    >
      <image href={source} width={picture.width} height={picture.height} preserveAspectRatio="none" />
      {unsure.slice(0, isClose ? 1 : undefined).map((cell) => (
        <rect key={cell} {...corner(cell)} width={1} height={1} />
      ))}
    </svg>
  );
}

/** Asks about one unsure cell at a time. One tap answers, and brings the next. */
export function Corrections({ screen }: { screen: Screen }): JSX.Element | undefined {
  const menu = screen.menus.find(({ kind }) => kind === "corrections");
  const acceptAll = menu?.choices.at(-1);
  return (
    menu &&
    acceptAll && (
      // The second half of a double click would answer for the next cell.
      <div class="corrections" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
        <Screenshot screen={screen} isClose />
        <Picker kind="symbols" label={menu.heading} options={menu.choices.slice(0, -1).map(brush)} />
        <Link choice={acceptAll} />
      </div>
    )
  );
}
