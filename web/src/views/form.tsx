import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { send, sendInput } from "../driver";
import type { Form } from "../generated/types";
import { Dialog } from "./dialog";

export function FormDialog({ form: { title, notes, fields, button } }: { form: Form }): JSX.Element {
  useLayoutEffect(
    () => document.querySelector<HTMLElement>("dialog [aria-invalid=true]")?.focus(),
    [fields.map(({ problem }) => problem).join()],
  );
  const run = (form: HTMLFormElement): void => send({ submit: [...new FormData(form).values()].map(String) });
  return (
    <Dialog title={title} submit={{ label: button, run }} onClose={() => sendInput({ act: "back" })}>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {fields.map(({ label, value, problem, isNumber }, index) => (
        <div key={label}>
          <label class={isNumber ? "field inline" : "field"}>
            <span>{label}</span>
            <input
              name={label}
              defaultValue={value}
              inputMode={isNumber ? "numeric" : "text"}
              autocomplete="off"
              aria-invalid={problem !== null}
              aria-describedby={`problem-${index}`}
            />
          </label>
          <p id={`problem-${index}`} class="problem" aria-live="polite">
            {problem}
          </p>
        </div>
      ))}
    </Dialog>
  );
}
