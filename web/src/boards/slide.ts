import { h } from "../dom";
import type { Command, Picture } from "../generated/types";
import { preference, t } from "../preferences";
import type { Marks } from "./board";
import { distance, listenForFinger } from "./finger";
import { Hover } from "./hover";
import { ARROWS } from "./keys";
import { Viewport } from "./viewport";

const SWIPE = 24;
const COLOURS = 6;

export class SlideBoard {
  readonly element: HTMLElement;
  readonly grid: HTMLElement;
  private readonly viewport: Viewport;
  /** By number. The blank has no element. */
  private readonly tiles = new Map<number, { element: HTMLElement; drawn: string }>();
  private readonly speech = h("p", { class: "unseen", "aria-live": "polite" });
  private readonly hover = new Hover();
  private blank = -1;

  constructor(
    private readonly width: number,
    height: number,
    private readonly send: (command: Command) => void,
    choosing: boolean,
  ) {
    this.grid = h("div", {
      class: "slide",
      role: "application",
      tabindex: "0",
      "aria-label": t("숫자퍼즐 판. 화살표 키로 타일을 밉니다.", "Sliding puzzle. The arrow keys slide the tiles."),
    });
    this.grid.style.setProperty("--digits", String(Math.max(2, String(width * height - 1).length)));
    this.viewport = new Viewport(this.grid, { width, height, least: 34, most: 132 }, () => {});
    this.element = this.viewport.element;
    this.element.append(this.speech);
    this.listen(choosing);
  }

  draw(picture: Extract<Picture, { game: "slide" }>, { lights = [] }: Marks): void {
    this.hover.see(picture.tiles);
    const scheme = preference("tileColours");
    const bands = { fringes: picture.fringes, rows: picture.rows }[scheme];
    for (const [cell, number] of picture.tiles.entries()) {
      const [row, column] = [Math.floor(cell / this.width), cell % this.width];
      const place = (): string => t(`${row + 1}행 ${column + 1}열`, `row ${row + 1}, column ${column + 1}`);
      if (number === 0) {
        if (this.blank !== cell) this.followBlank(cell, picture.tiles[this.blank], place());
        continue;
      }
      const tile = this.tiles.get(number) ?? {
        element: this.grid.appendChild(h("div", { role: "img" }, String(number))),
        drawn: "",
      };
      const isLit = lights.some(([lit]) => lit === cell);
      const look = `${cell} ${isLit} ${scheme}`;
      if (tile.drawn === look) continue;
      this.tiles.set(number, { element: tile.element, drawn: look });
      tile.element.className = isLit ? "tile lit" : "tile";
      tile.element.dataset.band = bands ? String((bands[number - 1] ?? 0) % COLOURS) : "none";
      tile.element.style.translate = `${column * 100}% ${row * 100}%`;
      tile.element.ariaLabel = `${number}: ${place()}`;
    }
  }

  press(event: KeyboardEvent): boolean {
    const letter = ARROWS[event.code]?.letter;
    if (letter) this.send({ type: "slide", letter });
    return letter !== undefined;
  }

  private followBlank(cell: number, moved: number | undefined, place: string): void {
    this.blank = cell;
    if (preference("hover") !== "on") this.viewport.reveal(cell);
    this.speech.textContent = moved
      ? t(`${moved} 이동. 빈칸은 ${place}입니다.`, `Moved ${moved}. The blank is at ${place}.`)
      : "";
  }

  private listen(choosing: boolean): void {
    const push = (event: PointerEvent): void => {
      const cell = this.viewport.cellAt(event);
      if (cell !== null && (cell !== this.blank || choosing)) this.send({ type: "push", cell });
    };
    this.grid.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "mouse" || event.button !== 0 || event.ctrlKey) return;
      this.hover.click();
      push(event);
    });
    this.grid.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse" || choosing || preference("hover") !== "on") return;
      if (this.hover.move(event, this.viewport.cellAt(event) === this.blank)) push(event);
    });
    this.grid.addEventListener("pointerleave", (event) => this.hover.leave(event));
    listenForFinger(this.grid, ({ start, end, kind }) => {
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      const letter = Math.abs(across) > Math.abs(down) ? "LR"[Number(across > 0)] : "UD"[Number(down > 0)];
      if (kind !== "drag") push(start);
      else if (letter && distance(start, end) > SWIPE) this.send({ type: "slide", letter });
    });
  }
}
