/** Changing keys. Whether a key may be had is the controller's to say. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bindKey, labels } from "../driver";
import type { Action, Screen } from "../generated/types";
import { LEFT_TO_BROWSER, nameOf } from "../keys";
import { sentenceFor } from "../notices";
import { prefer, preference, t } from "../preferences";
import { describe } from "./help";

/** What the page does without a key of the table's. */
const UNKEYED: Action[] = ["select", "remove", "more", "back", "quit"];
/** These leave the question unanswered. */
const PASSING = ["Tab", "Shift", "Control", "Alt", "Meta", "CapsLock"];

function KeyRow({ action, screen }: { action: Action; screen: Screen }): JSX.Element {
  /** While a key is awaited, this holds why the last one was refused. */
  const [refusal, setRefusal] = useState<string>();
  const { label, keys } = describe(action, screen);
  const take = (event: KeyboardEvent): void => {
    if (refusal === undefined || PASSING.includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    try {
      if (LEFT_TO_BROWSER.includes(event.key))
        throw t(`${event.key} 키는 브라우저가 씁니다.`, `${event.key} is the browser's.`);
      if (event.key !== "Escape") bindKey(action, nameOf(event));
      setRefusal(undefined);
    } catch (error) {
      setRefusal(sentenceFor(error));
    }
  };
  const ask = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    // Safari gives a clicked button no focus.
    currentTarget.focus();
    setRefusal("");
  };
  return (
    <li>
      <button type="button" onClick={ask} onKeyDown={take} onBlur={() => setRefusal(undefined)}>
        <span>{label}</span>
        <b>{refusal === undefined ? keys.join("\u2003") : t("새 키를 누르세요", "Press the new key")}</b>
      </button>
      <p class="problem" aria-live="polite">
        {refusal}
      </p>
    </li>
  );
}

export function KeyEditor({ screen }: { screen: Screen }): JSX.Element {
  const actions = labels()
    .actions.map(([action]) => action)
    .filter((action) => !UNKEYED.includes(action));
  return (
    <details class="setting keys">
      <summary>{t("키 바꾸기", "Change keys")}</summary>
      <button type="button" aria-disabled={preference("keys") === ""} onClick={() => prefer("keys", "")}>
        {t("기본 키로 되돌리기", "Back to the usual keys")}
      </button>
      <ul>
        {actions.map((action) => (
          <KeyRow key={action} action={action} screen={screen} />
        ))}
      </ul>
    </details>
  );
}
