/** The help that a player asks for during a game: hints, the odds, and being shown the way. */

import type { Marks } from "../boards/board";
import { ask, Latest } from "../coach";
import { button, type Child } from "../dom";
import type { Game } from "../game";
import type { Command, Remark, Risks } from "../generated/types";
import { complain } from "../notices";
import { t } from "../preferences";
import { paragraphs, quiet, row, thinking } from "./parts";

export class Helper {
  showsOdds = false;
  private readonly position: Latest;
  private stages: Remark[] = [];
  private stage = 0;
  private risks: Risks | undefined;
  private isThinking = false;
  private way = "";
  private isShortest = false;
  private timer: number | undefined;
  private isStepping = false;

  constructor(
    private readonly game: () => Game,
    private readonly send: (command: Command) => void,
    private readonly redraw: () => void,
    signal: AbortSignal,
  ) {
    this.position = new Latest(signal);
    signal.addEventListener("abort", () => this.stop());
  }

  get marks(): Marks {
    return { lights: this.stages[this.stage]?.lights, risks: this.risks };
  }

  get isShowing(): boolean {
    return this.timer !== undefined;
  }

  /** The position has changed. */
  forget(): void {
    this.position.renew();
    [this.stages, this.stage, this.risks, this.isThinking] = [[], 0, undefined, false];
    if (!this.isStepping) {
      this.stop();
      this.way = "";
    }
    if (this.showsOdds) this.findOdds();
  }

  hint(): void {
    if (this.stages.length > 0) {
      this.stage =
        this.game().name === "mines"
          ? Math.min(this.stage + 1, this.stages.length - 1)
          : (this.stage + 1) % this.stages.length;
      this.redraw();
      return;
    }
    this.consult(async (replay, signal) => {
      this.stop();
      this.stages = await ask({ type: "hint", replay }, signal);
    });
  }

  toggleOdds(): void {
    this.showsOdds = !this.showsOdds;
    this.risks = undefined;
    if (this.showsOdds) this.findOdds();
    if (this.showsOdds && !this.game().frame.outcome) this.send({ type: "hinted" });
    this.redraw();
  }

  toggleShow(): void {
    if (this.way) {
      if (this.isShowing) this.stop();
      else this.playOn();
      this.redraw();
      return;
    }
    this.consult(async (replay, signal) => {
      ({ letters: this.way, isShortest: this.isShortest } = await ask({ type: "solve", replay }, signal));
      this.playOn();
    });
  }

  stepOnce(): void {
    this.stop();
    this.step();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** `undefined` when it has nothing to say. */
  words(): Child[] | undefined {
    const [remark, left] = [this.stages[this.stage], this.way.length];
    if (this.isThinking) return [thinking()];
    if (remark) return paragraphs(remark.sentences);
    if (left === 0) return this.risks?.elsewhere ? [quiet(this.risks.elsewhere)] : undefined;
    const status = this.isShortest
      ? t(`최단 풀이가 ${left}수 남았습니다.`, `Moves left on the shortest way: ${left}.`)
      : t(`이 풀이는 ${left}수 남았습니다.`, `Moves left in this solution: ${left}.`);
    return [
      ...paragraphs([status]),
      !this.isShowing && row(button(t("한 수 두기", "Make one move"), () => this.stepOnce())),
    ];
  }

  private consult(work: (replay: string, signal: AbortSignal) => Promise<void>): void {
    if (this.isThinking || this.game().frame.outcome) return;
    this.isThinking = true;
    this.send({ type: "hinted" });
    const finish = (): void => {
      this.isThinking = false;
      this.redraw();
    };
    work(this.game().text(), this.position.signal).catch(complain).finally(finish);
  }

  private findOdds(): void {
    const show = (risks: Risks): void => {
      this.risks = this.showsOdds ? risks : undefined;
      this.redraw();
    };
    ask({ type: "odds", replay: this.game().text(), ply: this.game().frame.plies }, this.position.signal).then(
      show,
      complain,
    );
  }

  private playOn(): void {
    const next = (): void => {
      this.playOn();
      this.step();
    };
    // A long solution goes faster.
    this.timer = this.way ? window.setTimeout(next, Math.max(30, Math.min(240, 30_000 / this.way.length))) : undefined;
  }

  private step(): void {
    const letter = this.way[0];
    this.way = this.way.slice(1);
    if (!this.way) this.stop();
    this.isStepping = true;
    if (letter) this.send({ type: "slide", letter });
    this.isStepping = false;
  }
}
