import { Board, type Marks } from "../boards/board";
import { onKey } from "../boards/keys";
import { ask, Latest } from "../coach";
import { button, type Child, fill, h } from "../dom";
import { Game } from "../game";
import type { Command, GameName, Setup } from "../generated/types";
import { complain } from "../notices";
import { prefer, preference, t } from "../preferences";
import { addExercises, addGames, allGames } from "../storage/history";
import { recall, remember } from "../storage/local";
import { close, resume, save } from "../storage/playing";
import { type Actions, Controls } from "./controls";
import { Helper } from "./helper";
import { facts, failure, layout, paragraphs, quiet, row, speech, thinking, type View } from "./parts";
import { openReview } from "./review";
import { boardPicker, options, sameKind, usualSetup } from "./setup";
import { share } from "./share";

export function playView(name: GameName): View {
  return async (page, signal) => {
    prefer("lastGame", name);
    const game = (await resume(name)) ?? Game.start(usualSetup(name));
    if (!signal.aborted) new Play(game, signal).mount(page);
  };
}

class Play {
  private readonly board = new Board((command) => this.act(command), false);
  private readonly helper: Helper;
  private readonly position: Latest;
  private readonly picker = h("div", { class: "picker" });
  private readonly controls: Controls;
  private readonly speech = speech();
  private isPaused = false;
  private isFlagging = recall("flagging", true) === "on";
  private isDealing = false;
  private ending: Child[] = [];
  private lights: Marks["lights"];

  constructor(
    private game: Game,
    private readonly signal: AbortSignal,
  ) {
    this.helper = new Helper(
      () => this.game,
      (command) => this.act(command),
      () => this.draw(),
      signal,
    );
    this.position = new Latest(signal);
    this.controls = new Controls(game.name, this.actions(), () => this.board.focus());
  }

  mount(page: HTMLElement): void {
    const veil = h(
      "div",
      { class: "veil" },
      button(t("계속하기", "Resume"), () => this.setPaused(false), "primary"),
    );
    const choices = options(
      () => this.game.frame,
      (setup) => this.start(setup),
      () => this.draw(),
    );
    const { status, tools } = this.controls;
    fill(
      page,
      layout(
        [this.picker, status, h("div", { class: "veiled" }, this.board.element, veil), tools],
        [this.speech, choices],
      ),
    );
    onKey(this.signal, (event) => this.controls.press(event) || this.board.press(event));
    this.watchTheClock();
    this.begin();
  }

  private actions(): Actions {
    return {
      pause: () => this.setPaused(!this.isPaused),
      retry: () => this.start({ type: "retry", replay: this.game.text() }),
      share: () => void share(this.game.code()),
      another: () => this.startAnother(),
      undo: () => this.act({ type: "undo" }),
      redo: () => this.act({ type: "redo" }),
      flagging: () => this.toggleFlagging(),
      odds: () => this.isPaused || this.helper.toggleOdds(),
      show: () => this.isPaused || this.helper.toggleShow(),
      step: () => this.helper.stepOnce(),
      hint: () => this.isPaused || this.helper.hint(),
      review: () => this.review(),
    };
  }

  /** The clock stops whenever the board cannot be seen. */
  private watchTheClock(): void {
    const ticker = setInterval(() => this.drawClock(), 250);
    const stop = (): void => this.apply({ type: "pause" });
    const follow = (): void => this.apply({ type: document.hidden || this.isPaused ? "pause" : "resume" });
    document.addEventListener("visibilitychange", follow, { signal: this.signal });
    addEventListener("pagehide", stop, { signal: this.signal });
    this.signal.addEventListener("abort", () => {
      clearInterval(ticker);
      stop();
    });
  }

  private begin(): void {
    [this.isPaused, this.helper.showsOdds] = [recall("paused", true) === this.game.id, false];
    if (!this.isPaused) this.game.command({ type: "resume" });
    save(this.game);
    fill(
      this.picker,
      boardPicker(this.game.frame, (setup) => this.start(setup)),
    );
    this.moved();
    this.draw();
    this.board.focus();
  }

  private start(setup: Setup): string | undefined {
    try {
      const game = Game.start(setup);
      this.game.command({ type: "pause" });
      void close(this.game);
      this.game = game;
    } catch (error) {
      return String(error);
    }
    this.begin();
    return undefined;
  }

  private startAnother(): void {
    if (this.start(sameKind(this.game.frame))) this.start(usualSetup(this.game.name));
  }

  private toggleFlagging(): void {
    this.isFlagging = !this.isFlagging;
    remember("flagging", this.isFlagging ? "on" : "off", true);
    this.draw();
  }

  private setPaused(isPaused: boolean): void {
    this.isPaused = isPaused && !this.game.frame.outcome;
    remember("paused", this.isPaused ? this.game.id : "", true);
    this.helper.stop();
    this.apply({ type: this.isPaused ? "pause" : "resume" });
  }

  private act(command: Command): void {
    if (this.isPaused || this.isDealing) return;
    if (command.type === "undo" && this.game.frame.outcome) {
      this.start({ type: "reopen", replay: this.game.text() });
    } else if (this.game.name === "mines" && (command.type === "push" || command.type === "mark")) {
      // In flag mode a tap and a long press change places.
      this.apply({ type: (command.type === "mark") === this.isFlagging ? "open" : "mark", cell: command.cell });
    } else {
      this.apply(command);
    }
  }

  private apply(command: Command): void {
    const before = this.game.frame;
    const cell = this.game.command(command);
    if (this.game.frame.logLength !== before.logLength) save(this.game);
    if (this.signal.aborted) return;
    if (this.game.frame.plies !== before.plies) this.moved();
    if (cell !== undefined) void this.deal(cell);
    this.draw();
  }

  private async deal(cell: number): Promise<void> {
    this.isDealing = true;
    const code = await ask({ type: "deal", replay: this.game.text(), cell }, this.position.signal).catch(complain);
    this.isDealing = false;
    this.apply(code ? { type: "deal", code } : { type: "resume" });
  }

  private moved(): void {
    const signal = this.position.renew();
    [this.ending, this.lights, this.isDealing] = [[thinking()], [], false];
    this.helper.forget();
    const offerAgain = (error: unknown): void => {
      if (signal.aborted) return;
      this.ending = failure(error, () => {
        this.moved();
        this.draw();
      });
      this.draw();
    };
    if (this.game.frame.outcome) this.end(signal).catch(offerAgain);
  }

  private async end(signal: AbortSignal): Promise<void> {
    const { brief, replay } = this.game.filed();
    await addGames([{ brief, replay }]);
    const games = await allGames();
    const standing = await ask({ type: "standing", replay, games }, signal);
    const show = (verdict: Child[]): void => {
      const next = row(
        button(t("새 게임", "New game"), () => this.startAnother(), "primary"),
        button(t("복기", "Review"), () => this.review()),
      );
      this.ending = [
        h("h2", { class: brief.won ? "won" : "lost" }, standing.headline),
        next,
        ...verdict,
        facts(standing.facts),
      ];
      this.draw();
    };
    show([thinking()]);
    const review = await ask({ type: "review", replay }, signal);
    this.lights = review.verdict.lights;
    show(paragraphs(review.verdict.sentences));
    await addExercises(review.missed);
  }

  private review(): void {
    if (this.game.frame.outcome) openReview(this.game.text());
  }

  private drawClock(): void {
    const { millis, hasBegun, outcome } = this.game.frame;
    const isRunning = hasBegun && !outcome && !this.isPaused && !document.hidden;
    this.controls.drawClock(millis + (isRunning ? performance.now() - this.game.framedAt : 0));
  }

  private draw(): void {
    const { picture, counter, outcome } = this.game.frame;
    this.board.draw(picture, outcome ? { ...this.helper.marks, lights: this.lights } : this.helper.marks);
    this.board.element.parentElement?.classList.toggle("paused", this.isPaused);
    this.board.element.closest(".table")?.classList.toggle("ended", outcome !== null);
    this.drawClock();
    this.controls.draw(counter, {
      pause: this.isPaused,
      flagging: this.isFlagging,
      odds: this.helper.showsOdds,
      show: this.helper.isShowing,
    });
    const words = outcome
      ? this.ending
      : this.isDealing
        ? [thinking()]
        : (!this.isPaused && this.helper.words()) || [quiet(this.advice())];
    // Words that have not changed are left in place, or a screen reader would say them again.
    const text = words.map((word) => (word instanceof Node ? word.textContent : "")).join("");
    if (text === this.speech.textContent) return;
    const hadFocus = this.speech.contains(document.activeElement);
    fill(this.speech, ...words);
    if (hadFocus && !outcome) this.speech.querySelector("button")?.focus();
  }

  private advice(): string {
    const isTouch = matchMedia("(pointer: coarse)").matches;
    if (this.game.name === "slide" && preference("hover") === "on" && !isTouch)
      return t(
        "포인터를 빈칸에 잠깐 멈추거나 타일을 누르면, 그때부터 가리키는 타일이 밀립니다.",
        "Rest the pointer on the blank, or click a tile. From then on, tiles slide as you point at them.",
      );
    if (this.game.name === "slide")
      return t(
        "타일을 밀어 순서대로 맞추세요. 막히면 힌트를 보세요.",
        "Slide the tiles into order. If you are stuck, ask for a hint.",
      );
    const { picture } = this.game.frame;
    if (picture.game === "mines" && picture.cells.includes("S"))
      return t("표시된 칸에서 시작하세요.", "Start at the marked cell.");
    const byTouch = this.isFlagging
      ? t("누르면 깃발이 꽂히고, 길게 누르면 열립니다.", "Tap to flag, and hold to open.")
      : t("누르면 열리고, 길게 누르면 깃발이 꽂힙니다.", "Tap to open, and hold to flag.");
    const how = isTouch
      ? byTouch
      : t("왼쪽 버튼은 열기, 오른쪽 버튼은 깃발입니다.", "Click to open, and right-click to flag.");
    return `${t("지뢰가 없는 칸을 모두 여세요.", "Open every cell that has no mine.")} ${how}`;
  }
}
