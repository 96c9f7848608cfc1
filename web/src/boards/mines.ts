import { h } from "../dom";
import { setting } from "../driver";
import type { Light, Route, Stage } from "../generated/types";
import { t } from "../language";
import { isTouch } from "../settings";
import { listenForGestures } from "./gestures";
import { Trail } from "./trail";
import { Viewport } from "./viewport";

/** A larger board has elements only for the cells near the window. */
const MOST_WHOLE = 2500;

/** What a screen reader calls each symbol and each light. */
const NAMES = {
  ".": "page-covered",
  S: "start-here",
  F: "action-flag",
  "?": "question-mark",
  X: "wrong-flag",
  "*": "mine",
  "@": "the-mine-hit",
  clue: "clue",
  mine: "proved-a-mine",
  safe: "safe",
  guess: "a-good-guess",
  supposedMine: "mine-if-supposition-holds",
  supposedSafe: "safe-if-supposition-holds",
  shaded: "being-explained",
  unsure: "unsure",
  played: "the-move-made",
} as const;

function describe(symbol: string): string {
  return symbol in NAMES ? t(NAMES[symbol as keyof typeof NAMES]) : symbol;
}

function cellSides(route: Route): { least: number; comfortable: number; most: number } {
  // Two boards are only looked at, and both must fit.
  if (route === "compare") return { least: 6, comfortable: 16, most: 48 };
  const chosen = Number(setting("cell_pixels"));
  if (chosen > 0) return { least: chosen, comfortable: chosen, most: chosen };
  return isTouch() ? { least: 20, comfortable: 30, most: 64 } : { least: 20, comfortable: 20, most: 72 };
}

export class MinesBoard {
  readonly grid: HTMLElement;
  readonly viewport: Viewport;
  private readonly elements = new Map<number, { element: HTMLElement; drawn: string; symbol?: string }>();
  private readonly trail = new Trail();
  private window = "";
  private cells = "";
  private lights = new Map<number, Light>();
  private letters = new Map<number, string>();
  private shaded = new Set<number>();
  private pressed = new Set<number>();
  private unsure: number[] = [];
  private risks = new Map<number, [number, string]>();
  private heat = new Map<number, number>();
  private cursor = -1;
  /** Whether the cells that change in the next painting do so by a move, and so with motion. */
  private isMove = false;

  constructor(
    private readonly width: number,
    private readonly height: number,
    route: Route,
  ) {
    this.grid = h("div", {
      class: "mines",
      role: "grid",
      tabindex: "0",
      "aria-label": t("minesweeper-board"),
      "aria-rowcount": String(height),
      "aria-colcount": String(width),
    });
    // A position in Analysis must look like the screenshot or the text that it came from.
    const canTurn = route !== "analysis" && route !== "compare" && width > height && width * height <= MOST_WHOLE;
    this.viewport = new Viewport(this.grid, { width, height, canTurn, ...cellSides(route) }, () => this.paint());
    const onHold = (cell: number | null): void => {
      this.grid.querySelector("[data-held]")?.removeAttribute("data-held");
      if (cell !== null) this.elements.get(cell)?.element.setAttribute("data-held", "");
    };
    const hasFlagMode = ["mines", "lesson", "practice", "room"].includes(route);
    listenForGestures({ grid: this.grid, viewport: this.viewport, hasFlagMode, onHold });
  }

  draw(
    { picture, lights, letters, shaded, unsure, pressed, risks, heat, cursor, trail }: Stage,
    isMove: boolean,
  ): void {
    if (picture.game !== "mines") return;
    [this.cells, this.lights, this.cursor] = [picture.cells, new Map(lights), cursor ?? -1];
    [this.letters, this.shaded, this.pressed] = [new Map(letters), new Set(shaded), new Set(pressed)];
    this.risks = new Map(risks.map(([cell, risk, words]) => [cell, [risk, words]]));
    [this.unsure, this.heat] = [unsure, new Map(heat)];
    this.trail.draw(trail, this.width, this.height, this.viewport.isTurned);
    this.isMove = isMove;
    this.paint();
    this.isMove = false;
  }

  private span(count: number, scrolled: number, room: number): [number, number] {
    const BLOCK = 8;
    if (this.width * this.height <= MOST_WHOLE) return [0, count];
    const block = (pixels: number): number => Math.floor(pixels / Math.max(this.viewport.cell, 4) / BLOCK) * BLOCK;
    return [Math.max(0, block(scrolled) - BLOCK), Math.min(count, block(scrolled + room) + 2 * BLOCK)];
  }

  private build(): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport.scroller;
    const [[top, bottom], [left, right]] = [
      this.span(this.height, scrollTop, clientHeight),
      this.span(this.width, scrollLeft, clientWidth),
    ];
    const shown = `${top} ${bottom} ${left} ${right}`;
    if (this.window === shown) return;
    this.window = shown;
    this.elements.clear();
    this.grid.replaceChildren(this.trail.element);
    for (let row = top; row < bottom; row++) {
      const line = h("div", { role: "row", "aria-rowindex": String(row + 1) });
      line.style.setProperty("--row", String(row));
      line.style.setProperty("--column", String(left));
      for (let column = left; column < right; column++) {
        const cell = row * this.width + column;
        const element = line.appendChild(
          h("div", { role: "gridcell", id: `cell-${cell}`, "aria-colindex": String(column + 1) }),
        );
        this.elements.set(cell, { element, drawn: "" });
      }
      this.grid.append(line);
    }
  }

  /** A cell that a move has changed is animated, the later the further it is from that move. */
  private animate(element: HTMLElement, cell: number): void {
    element.toggleAttribute("data-fresh", this.isMove);
    if (!this.isMove) return;
    const across = (cell % this.width) - (this.cursor % this.width);
    const down = Math.floor(cell / this.width) - Math.floor(this.cursor / this.width);
    element.style.setProperty("--away", Math.hypot(across, down).toFixed(1));
  }

  private paint(): void {
    this.build();
    const unsure = new Set(this.unsure);
    for (const [cell, kept] of this.elements) {
      const [symbol, light, [risk, words] = []] = [
        this.cells[cell] ?? ".",
        this.lights.get(cell),
        this.risks.get(cell),
      ];
      const [letter, shade] = [this.letters.get(cell), this.shaded.has(cell) && "shaded"];
      const [doubt, asked] = [unsure.has(cell) && "unsure", cell === this.unsure[0] && "asked"];
      const touches = [this.pressed.has(cell) && "pressed", cell === this.cursor && "cursor", doubt, asked];
      const heat = this.heat.get(cell);
      const look = `${symbol} ${light} ${letter} ${shade} ${words} ${touches} ${heat}`;
      if (kept.drawn === look) continue;
      kept.drawn = look;
      if (kept.symbol !== undefined && kept.symbol !== symbol) this.animate(kept.element, cell);
      kept.symbol = symbol;
      const [row, column] = [Math.floor(cell / this.width) + 1, (cell % this.width) + 1];
      const certainty = risk === undefined ? "" : ({ 0: "sure-safe", 1: "sure-mine" }[risk] ?? "risky");
      kept.element.className = [
        /\d/.test(symbol) && "open",
        letter && "lettered",
        light,
        shade,
        certainty,
        heat && "hot",
        ...touches,
      ]
        .filter(Boolean)
        .join(" ");
      kept.element.dataset.shows = symbol;
      if (heat) kept.element.style.setProperty("--heat", heat.toFixed(2));
      kept.element.style.setProperty("--risk", String(risk ?? 0));
      kept.element.textContent =
        certainty === "risky" && ".?".includes(symbol)
          ? String(Math.max(1, Math.min(99, Math.round((risk ?? 0) * 100))))
          : symbol.replace(/[^1-8?]/, "");
      if (letter) kept.element.append(h("b", {}, letter));
      const place = t("row-column", { row, column });
      kept.element.ariaLabel = [
        `${place}: ${describe(symbol)}`,
        letter,
        light && describe(light),
        shade && describe(shade),
        doubt && describe(doubt),
        heat && heat > 0.5 && t("slow-here"),
        words,
      ]
        .filter(Boolean)
        .join(", ");
    }
    if (this.elements.has(this.cursor)) this.grid.setAttribute("aria-activedescendant", `cell-${this.cursor}`);
    else this.grid.removeAttribute("aria-activedescendant");
  }
}
