import type { JSX } from "preact";
import { send } from "../driver";
import type { Choice, Menu } from "../generated/types";
import { language } from "../language";

import { Path } from "./path";

const formats = new Map<string, Intl.DateTimeFormat>();

/** In the player's time zone. A date that no calendar has is left out. */
export function dateText(date: number | null): string {
  const lang = language;
  const format = formats.get(lang) ?? new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
  formats.set(lang, format);
  return date === null || Number.isNaN(new Date(date).getTime()) ? "" : format.format(date);
}

interface Option {
  label: string;
  /** What the label stands for, where it is only a symbol. */
  name?: string | undefined;
  isChosen: boolean;
  choose: () => void;
}

/** A row of buttons of which one is chosen. */
export function Picker({
  kind = "picker",
  label,
  options,
}: {
  kind?: string;
  label: string;
  options: Option[];
}): JSX.Element {
  return (
    <div class={kind}>
      <span aria-hidden="true">{label}</span>
      <fieldset class="choices" aria-label={label}>
        {options.map(({ label, name, isChosen, choose }) => (
          <button key={label} type="button" aria-label={name} aria-pressed={isChosen} onClick={choose}>
            {label}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

export function Toggle({ label, isChosen, choose }: Option): JSX.Element {
  return (
    <label class="toggle">
      <input type="checkbox" checked={isChosen} onChange={choose} />
      {label}
    </label>
  );
}

function option({ label, isChosen, command }: Choice): Option {
  return { label, isChosen, choose: () => send(command) };
}

export function Link({ choice }: { choice: Choice }): JSX.Element {
  const detail = [dateText(choice.date), choice.detail].filter(Boolean).join(" · ");
  return (
    <button type="button" onClick={() => send(choice.command)}>
      {choice.label}
      {detail && <small>{detail}</small>}
    </button>
  );
}

/** Its label may be only a symbol. */
export function brush(choice: Choice): Option {
  return { ...option(choice), name: choice.detail || undefined };
}

function drawRow({ label, detail, date, progress, isChosen, command }: Choice): JSX.Element {
  return (
    <li key={JSON.stringify(command)} class={isChosen ? "own" : undefined}>
      <button
        type="button"
        class={progress === null ? undefined : "meter"}
        style={{ "--length": progress ?? 0 }}
        onClick={() => send(command)}
      >
        <b>{label}</b> <span>{[detail, dateText(date)].filter(Boolean).join(" · ")}</span>
      </button>
    </li>
  );
}

function draw({ kind, heading, choices }: Menu): JSX.Element {
  if (kind === "picker" || kind === "brushes")
    return <Picker kind={kind} label={heading} options={choices.map(kind === "picker" ? option : brush)} />;
  if (kind === "keypad")
    return (
      <fieldset class="keypad" aria-label={heading}>
        {choices.map(({ label, detail, isChosen, command }) => (
          <button
            key={label}
            type="button"
            aria-label={detail || undefined}
            aria-disabled={isChosen}
            onClick={() => send(command)}
          >
            {label}
          </button>
        ))}
      </fieldset>
    );
  if (kind === "select")
    return (
      <label class="field">
        <span>{heading}</span>
        <select
          value={choices.findIndex(({ isChosen }) => isChosen)}
          onChange={({ currentTarget }) => choices.map(option)[currentTarget.selectedIndex]?.choose()}
        >
          {choices.map(({ label }, place) => (
            <option key={label} value={place}>
              {label}
            </option>
          ))}
        </select>
      </label>
    );
  if (kind === "next" || kind === "path") return <Path menu={{ kind, heading, choices }} />;
  if (kind === "table")
    return (
      <section class="table">
        {heading && <h2>{heading}</h2>}
        <ul>{choices.map(drawRow)}</ul>
      </section>
    );
  if (kind === "week")
    return (
      <section class="week">
        {heading && <h2>{heading}</h2>}
        {choices.map(({ label, detail, isChosen, command, date }) => (
          <button
            key={label}
            type="button"
            aria-label={detail}
            title={detail}
            aria-current={isChosen && "date"}
            data-mark={label.at(-1)}
            style={{ gridColumn: new Date(date ?? 0).getUTCDay() || 7 }}
            onClick={() => send(command)}
          >
            {label.split(/ +/).map((word) => (
              <span key={word}>{word}</span>
            ))}
          </button>
        ))}
      </section>
    );
  return (
    <section class={kind === "welcome" ? "links welcome" : "links"}>
      {heading && <h2>{heading}</h2>}
      {choices.map((choice) => (
        <Link key={JSON.stringify(choice.command)} choice={choice} />
      ))}
    </section>
  );
}

/** With `only`, just the menus of those kinds. */
export function Menus({ menus, only }: { menus: Menu[]; only?: Menu["kind"][] }): JSX.Element {
  return <>{menus.filter(({ kind, choices }) => choices.length > 0 && (only?.includes(kind) ?? true)).map(draw)}</>;
}
