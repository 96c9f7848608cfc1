import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tellIfSeen } from "../driver";
import type { Screen } from "../generated/types";
import { t } from "../language";

/** A dialog of the page's own, which the controller does not know of. */
export let openDialog: ((screen: Screen) => JSX.Element) | undefined;

export function showDialog(draw: typeof openDialog): void {
  openDialog = draw;
  tellIfSeen();
}

/** For the press that opens a dialog. The focus then comes back to the board, so Space does not open it again. */
export function leaveFocus(event: MouseEvent): void {
  event.preventDefault();
}

interface Props {
  title: string;
  children: ComponentChildren;
  submit?: { label: string; run: (form: HTMLFormElement) => void };
  onClose?: () => void;
}

export function Dialog({ title, children, submit, onClose = () => showDialog(undefined) }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // On every drawing, since Escape closes it at once, and it may be asked for again before the next frame.
  useLayoutEffect(() => {
    if (dialog.current?.open) return;
    dialog.current?.showModal();
    // The first control gets the focus, and may be at the end of a long text.
    dialog.current?.scrollTo(0, 0);
  });
  useLayoutEffect(() => {
    const element = dialog.current;
    // Closing gives the focus back to where it was.
    return () => element?.close();
  }, []);
  const onSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    submit?.run(event.currentTarget);
  };
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onCancel={onClose}>
      <form onSubmit={onSubmit}>
        <h2 id="dialog-title">{title}</h2>
        {children}
        <div class="row">
          {submit && (
            <button type="submit" class="primary">
              {submit.label}
            </button>
          )}
          <button type="button" onClick={onClose}>
            {t("close")}
          </button>
        </div>
      </form>
    </dialog>
  );
}
