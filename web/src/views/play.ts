import { Board, type Marks } from "../boards/board";
import { onKey, perform } from "../boards/keys";
import { ask, Latest } from "../coach";
import { button, type Child, field, fill, h, setPressed } from "../dom";
import { Game } from "../game";
import type { Command, GameName, Setup } from "../generated/types";
import { type IconName, icon, tool } from "../icons";
import { complain, notify } from "../notices";
import { prefer, t } from "../preferences";
import { addExercises, addGames, allGames } from "../storage/history";
import { recall, remember } from "../storage/local";
import { close, resume, save } from "../storage/playing";
import { Helper } from "./helper";
import { facts, layout, paragraphs, quiet, row, showDialog, speech, thinking, type View } from "./parts";
import { openReview } from "./review";
import { boardPicker, options, sameKind, usualSetup } from "./setup";

export function playView(name: GameName): View {
  return async (page, signal) => {
    prefer("lastGame", name);
    const game = (await resume(name)) ?? Game.start(usualSetup(name));
    if (!signal.aborted) new Play(game, signal).mount(page);
  };
}

function clock(millis: number): string {
  return `${Math.floor(millis / 60_000)}:${String(Math.floor(millis / 1000) % 60).padStart(2, "0")}`;
}

class Play {
  private readonly board = new Board((command) => this.act(command), false);
  private readonly helper: Helper;
  private readonly position: Latest;
  private readonly picker = h("div", { class: "picker" });
  private readonly counter = h("span");
  private readonly time = h("span", { role: "timer" });
  private readonly speech = speech();
  private readonly switches: [HTMLElement, () => boolean][] = [];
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
  }

  mount(page: HTMLElement): void {
    const isMines = this.game.name === "mines";
    const keys: Record<string, () => void> = {
      Period: () => this.helper.stepOnce(),
      KeyV: () => this.review(),
      Slash: () => this.helper.hint(),
      Backspace: () => this.act({ type: "undo" }),
    };
    const keyed = (
      name: IconName,
      label: string,
      key: string,
      action: () => void,
      className = "",
      isOn?: () => boolean,
    ): HTMLElement => {
      keys[`Key${key}`] = action;
      const element = tool(name, label, action, className);
      element.title = `${label} (${key})`;
      if (isOn) this.switches.push([element, isOn]);
      // After a click the keys go back to the board, or Space would press the button again.
      element.addEventListener("click", (event) => event.detail > 0 && this.board.focus());
      return element;
    };
    const gauge = (name: IconName, label: string, value: HTMLElement): HTMLElement =>
      h("span", { class: "gauge" }, icon(name), h("span", { class: "unseen" }, label), value);
    const status = h(
      "div",
      { class: "status" },
      isMines
        ? gauge("flag", t("남은 지뢰", "Mines left"), this.counter)
        : gauge("slide", t("이동", "Moves"), this.counter),
      gauge("clock", t("시간", "Time"), this.time),
      h("span", { class: "spring" }),
      keyed(
        "pause",
        t("일시 정지", "Pause"),
        "P",
        () => this.setPaused(!this.isPaused),
        "bare",
        () => this.isPaused,
      ),
      keyed(
        "retry",
        t("이 판 다시 하기", "Retry this board"),
        "R",
        () => this.start({ type: "retry", replay: this.game.text() }),
        "bare",
      ),
      keyed("share", t("판 공유", "Share this board"), "C", () => void this.share(), "bare"),
    );
    const tools = h(
      "div",
      { class: "tools" },
      keyed("new", t("새 게임", "New"), "N", () => this.startAnother()),
      keyed("undo", t("되돌리기", "Undo"), "U", () => this.act({ type: "undo" })),
      keyed("redo", t("다시 두기", "Redo"), "Y", () => this.act({ type: "redo" }), "wide-only"),
      isMines &&
        keyed(
          "flag",
          t("깃발", "Flag"),
          "M",
          () => this.toggleFlagging(),
          "touch-only",
          () => this.isFlagging,
        ),
      isMines
        ? keyed(
            "odds",
            t("확률", "Odds"),
            "O",
            () => this.isPaused || this.helper.toggleOdds(),
            "",
            () => this.helper.showsOdds,
          )
        : keyed(
            "play",
            t("풀이 보기", "Show me"),
            "S",
            () => this.isPaused || this.helper.toggleShow(),
            "",
            () => this.helper.isShowing,
          ),
      keyed("hint", t("힌트", "Hint"), "I", () => this.isPaused || this.helper.hint(), "primary"),
    );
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
    fill(
      page,
      layout(
        [this.picker, status, h("div", { class: "veiled" }, this.board.element, veil), tools],
        [this.speech, choices],
      ),
    );
    onKey(this.signal, (event) => perform(keys, event) || this.board.press(event));
    this.watchTheClock();
    this.begin();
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
    if (this.game.frame.outcome) this.end(signal).catch(complain);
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

  private async share(): Promise<void> {
    const code = this.game.code();
    if (!code)
      return notify(
        t("첫 칸을 열어야 판이 정해집니다.", "The board has no link until its first cell is opened."),
        true,
      );
    const link = `${location.href.split("#")[0]}#board=${code}`;
    try {
      await navigator.clipboard.writeText(link);
      notify(t("이 판의 링크를 복사했습니다.", "The link to this board was copied."), true);
    } catch {
      showDialog(t("판 공유", "Share this board"), [
        field(t("링크", "Link"), h("input", { value: link, readonly: "" })),
      ]);
    }
  }

  private drawClock(): void {
    const { millis, hasBegun, outcome } = this.game.frame;
    const isRunning = hasBegun && !outcome && !this.isPaused && !document.hidden;
    const text = clock(millis + (isRunning ? performance.now() - this.game.framedAt : 0));
    if (this.time.textContent !== text) this.time.textContent = text;
  }

  private draw(): void {
    const { picture, counter, outcome } = this.game.frame;
    this.board.draw(picture, outcome ? { ...this.helper.marks, lights: this.lights } : this.helper.marks);
    this.board.element.parentElement?.classList.toggle("paused", this.isPaused);
    this.counter.textContent = String(counter);
    this.board.element.closest(".table")?.classList.toggle("ended", outcome !== null);
    this.drawClock();
    for (const [element, isOn] of this.switches) setPressed(element, isOn());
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
    if (this.game.name === "slide")
      return t(
        "타일을 밀어 순서대로 맞추세요. 막히면 힌트를 보세요.",
        "Slide the tiles into order. If you are stuck, ask for a hint.",
      );
    const { picture } = this.game.frame;
    if (picture.game === "mines" && picture.cells.includes("S"))
      return t("표시된 칸에서 시작하세요.", "Start at the marked cell.");
    const how = isTouch
      ? t("누르면 열리고, 길게 누르면 깃발이 꽂힙니다.", "Tap to open, and hold to flag.")
      : t("왼쪽 버튼은 열기, 오른쪽 버튼은 깃발입니다.", "Click to open, and right-click to flag.");
    return `${t("지뢰가 없는 칸을 모두 여세요.", "Open every cell that has no mine.")} ${how}`;
  }
}
