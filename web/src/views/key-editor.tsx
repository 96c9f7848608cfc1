/** Changing keys. Whether a key may be had is the controller's to say. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bindKey, labels, send } from "../driver";
import type { Action } from "../generated/types";
import { LEFT_TO_BROWSER, nameOf } from "../keys";
import { t } from "../language";

import { describe } from "./help";

/** These leave the question unanswered. */
const PASSING = ["Tab", "Shift", "Control", "Alt", "Meta", "CapsLock"];

/** The action whose key is awaited, and why the last one was refused. */
interface Asking {
  action: Action;
  refusal: string;
}

interface RowProps {
  action: Action;
  keys: string[];
  asking: Asking | undefined;
  setAsking: (asking: Asking | undefined) => void;
}

function KeyRow({ action, keys, asking, setAsking }: RowProps): JSX.Element {
  const refusal = asking?.action === action ? asking.refusal : undefined;
  const setRefusal = (refusal: string | undefined): void =>
    setAsking(refusal === undefined ? undefined : { action, refusal });
  const take = (event: KeyboardEvent): void => {
    if (refusal === undefined || PASSING.includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (LEFT_TO_BROWSER.includes(event.key)) setRefusal(t("key-of-browser", { key: event.key }));
    else setRefusal(event.key === "Escape" ? undefined : bindKey(action, nameOf(event)));
  };
  const ask = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    // Safari gives a clicked button no focus.
    currentTarget.focus();
    setRefusal("");
  };
  // A refusal outlasts the focus, since taking it away would move the rows under a click that has begun.
  return (
    <li>
      <button type="button" onClick={ask} onKeyDown={take} onBlur={() => refusal === "" && setRefusal(undefined)}>
        <span>{describe(action).label}</span>
        <b>{refusal === undefined ? keys.join("\u2003") : t("press-new-key")}</b>
      </button>
      <p class="problem" aria-live="polite">
        {refusal}
      </p>
    </li>
  );
}

export function KeyEditor(): JSX.Element {
  const [asking, setAsking] = useState<Asking>();
  const onPage = (keys: string[]): string[] => keys.filter((key) => !LEFT_TO_BROWSER.includes(key));
  return (
    <details class="setting keys">
      <summary>{t("change-keys")}</summary>
      <button type="button" aria-disabled={!labels().hasOwnKeys} onClick={() => send("resetKeys")}>
        {t("back-usual-keys")}
      </button>
      <ul>
        {labels().keys.map(([action, keys]) => (
          <KeyRow key={action} action={action} keys={onPage(keys)} asking={asking} setAsking={setAsking} />
        ))}
      </ul>
    </details>
  );
}
