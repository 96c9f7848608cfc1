/** The gauges above a game, the buttons round it, and their keys. */

import { perform } from "../boards/keys";
import { h, setPressed } from "../dom";
import type { GameName } from "../generated/types";
import { type IconName, icon, tool } from "../icons";
import { t } from "../preferences";

/** The actions whose buttons stay pressed. */
type Switch = "pause" | "flagging" | "odds" | "show";
type Action = Switch | "retry" | "share" | "another" | "undo" | "redo" | "step" | "hint" | "review";
export type Actions = Record<Action, () => void>;

function gauge(name: IconName, label: string, value: HTMLElement): HTMLElement {
  return h("span", { class: "gauge" }, icon(name), h("span", { class: "unseen" }, label), value);
}

export class Controls {
  readonly status: HTMLElement;
  readonly tools: HTMLElement;
  private readonly counter = h("span");
  private readonly time = h("span", { role: "timer" });
  private readonly buttons = new Map<string, HTMLElement>();
  private readonly keys: Record<string, () => void>;

  constructor(
    game: GameName,
    private readonly actions: Actions,
    private readonly focusBoard: () => void,
  ) {
    const isMines = game === "mines";
    this.keys = { Period: actions.step, KeyV: actions.review, Slash: actions.hint, Backspace: actions.undo };
    this.status = h(
      "div",
      { class: "status" },
      isMines
        ? gauge("flag", t("남은 지뢰", "Mines left"), this.counter)
        : gauge("slide", t("이동", "Moves"), this.counter),
      gauge("clock", t("시간", "Time"), this.time),
      h("span", { class: "spring" }),
      this.button("pause", "pause", t("일시 정지", "Pause"), "P", "bare"),
      this.button("retry", "retry", t("이 판 다시 하기", "Retry this board"), "R", "bare"),
      this.button("share", "share", t("판 공유", "Share this board"), "C", "bare"),
    );
    this.tools = h(
      "div",
      { class: "tools" },
      this.button("another", "new", t("새 게임", "New"), "N"),
      this.button("undo", "undo", t("되돌리기", "Undo"), "U"),
      this.button("redo", "redo", t("다시 두기", "Redo"), "Y", "wide-only"),
      isMines && this.button("flagging", "flag", t("깃발", "Flag"), "M", "touch-only"),
      isMines
        ? this.button("odds", "odds", t("확률", "Odds"), "O")
        : this.button("show", "play", t("풀이 보기", "Show me"), "S"),
      this.button("hint", "hint", t("힌트", "Hint"), "I", "primary"),
    );
  }

  /** True if the key was one of the controls'. */
  press(event: KeyboardEvent): boolean {
    return perform(this.keys, event);
  }

  draw(counter: number, switches: Record<Switch, boolean>): void {
    this.counter.textContent = String(counter);
    for (const [action, isOn] of Object.entries(switches)) {
      const element = this.buttons.get(action);
      if (element) setPressed(element, isOn);
    }
  }

  drawClock(millis: number): void {
    const text = `${Math.floor(millis / 60_000)}:${String(Math.floor(millis / 1000) % 60).padStart(2, "0")}`;
    if (this.time.textContent !== text) this.time.textContent = text;
  }

  private button(action: Action, name: IconName, label: string, key: string, className = ""): HTMLElement {
    const element = tool(name, label, this.actions[action], className);
    element.title = `${label} (${key})`;
    // After a click the keys go back to the board, or Space would press the button again.
    element.addEventListener("click", (event) => event.detail > 0 && this.focusBoard());
    this.keys[`Key${key}`] = this.actions[action];
    this.buttons.set(action, element);
    return element;
  }
}
