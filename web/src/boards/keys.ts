/** Keys are known by their place, so they work while Korean input is on. */
export const ARROWS: Record<string, { rows: number; columns: number; letter: string }> = {};

for (const [codes, rows, columns, letter] of [
  [["ArrowUp", "KeyK"], -1, 0, "U"],
  [["ArrowDown", "KeyJ"], 1, 0, "D"],
  [["ArrowLeft", "KeyH"], 0, -1, "L"],
  [["ArrowRight", "KeyL"], 0, 1, "R"],
] as const) {
  for (const code of codes) ARROWS[code] = { rows, columns, letter };
}

/** Calls the handler for keys that are not meant for a field, a dialog, a button or the browser. */
export function onKey(signal: AbortSignal, handle: (event: KeyboardEvent) => boolean): void {
  const listen = (event: KeyboardEvent): void => {
    const within = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    const pressesControl = ["Enter", "NumpadEnter", "Space"].includes(event.code) && within("button, a, input");
    const isTyping = within("input:not([type=range], [type=checkbox]), textarea, select, dialog");
    if (event.ctrlKey || event.metaKey || event.altKey || pressesControl || isTyping) return;
    if (handle(event)) event.preventDefault();
  };
  document.addEventListener("keydown", listen, { signal });
}

/** Runs the action for a key, and says whether there was one. */
export function perform(actions: Record<string, (() => void) | undefined>, event: KeyboardEvent): boolean {
  actions[event.code]?.();
  return actions[event.code] !== undefined;
}
