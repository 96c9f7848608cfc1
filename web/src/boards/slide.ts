import { h } from "../dom";
import { sendInput, setting } from "../driver";
import type { Route, Stage } from "../generated/types";
import { t } from "../language";
import { isOn } from "../settings";
import { distance, listenForFinger, type Stroke } from "./finger";

import { showPicture } from "./picture";
import { Viewport } from "./viewport";

/** A swipe is at least this many pixels long. Where the board can pan, it also lasts at most this many milliseconds. */
const SWIPE = { length: 24, time: 250 };
const COLOURS = 6;
/** A pointer that has moved fewer pixels than this is still at rest. */
const TREMOR = 4;

export class SlideBoard {
  readonly grid: HTMLElement;
  readonly viewport: Viewport;
  /** By number, with the blank as 0. */
  private readonly tiles = new Map<number, { element: HTMLElement; drawn: string }>();
  private readonly speech = h("p", { class: "unseen", "aria-live": "polite" });
  private readonly targets = h("div", { "aria-hidden": "true" });

  private readonly mayHover: boolean;
  private name = "";
  private blank = -1;

  constructor(
    private readonly width: number,
    height: number,
    route: Route,
  ) {
    this.grid = h("div", {
      class: "slide",
      role: "application",
      tabindex: "0",
      "aria-label": ["review", "compare"].includes(route) ? t("sliding-puzzle") : t("sliding-puzzle-arrow-keys"),
    });
    this.grid.style.setProperty("--digits", String(String(width * height - 1).length));
    this.viewport = new Viewport(this.grid, { width, height, least: 22, comfortable: 34, most: 160 }, () => {});
    this.viewport.element.append(this.speech);
    this.grid.append(this.targets);
    this.mayHover = route === "slide" || route === "room";
    this.listenForMouse();
    this.listenForTouch();
  }

  draw({ name, picture, lights, cursor, targets, isBlind }: Stage): void {
    if (picture.game !== "slide") return;
    this.drawTargets(targets);
    this.removeTilesBut(picture.tiles);

    const scheme = isBlind ? "blind" : setting("tile_colours");
    const bands = { fringe: picture.fringes, rows: picture.rows, halves: picture.halves }[scheme];
    this.grid.dataset.scheme = scheme;
    // A gliding tile would lag behind the pointer that moves it.
    this.grid.toggleAttribute("data-instant", this.mayHover && isOn("hover"));
    if (scheme === "picture") showPicture();
    for (const [cell, number] of picture.tiles.entries()) {
      const marks = `${lights.some(([lit]) => lit === cell) ? "lit" : ""} ${cell === cursor ? "cursor" : ""}`;
      const band = bands?.[number - 1] ?? null;
      const look = `${cell} ${marks} ${scheme} ${band}`;
      const { element, drawn } = this.tiles.get(number) ?? { element: this.addTile(number), drawn: "" };
      if (drawn === look) continue;
      this.tiles.set(number, { element, drawn: look });
      const [row, column] = [Math.floor(cell / this.width), cell % this.width];
      const place = t("cell", { row: row + 1, column: column + 1 });
      element.className = `${number === 0 ? "blank" : "tile"} ${marks}`;
      element.style.translate = `${column * 100}% ${row * 100}%`;
      if (number === 0) {
        const isMove = !isBlind && name === this.name && cell !== this.blank;
        this.announce(cell, isMove ? picture.tiles[this.blank] : undefined, place);
      } else {
        element.dataset.band = band === null ? "none" : String(band % COLOURS);
        element.ariaLabel = `${isBlind ? t("tile") : number}: ${place}`;
        element.textContent = isBlind ? "" : String(number);
      }
    }
    this.name = name;
  }

  /** A puzzle that is being entered has only some of its tiles. */
  private removeTilesBut(numbers: number[]): void {
    const wanted = new Set(numbers);
    for (const [number, { element }] of this.tiles)
      if (!wanted.has(number) && this.tiles.delete(number)) element.remove();
  }

  private drawTargets(targets: Stage["targets"]): void {
    const mark = ([cell, tile]: [number, number]): HTMLElement => {
      const element = h("div", { class: "target" }, h("b", {}, tile > 0 ? String(tile) : "?"));
      element.style.translate = `${(cell % this.width) * 100}% ${Math.floor(cell / this.width) * 100}%`;
      return element;
    };
    this.targets.replaceChildren(...targets.map(mark));
  }

  private addTile(number: number): HTMLElement {
    const element = this.grid.appendChild(number === 0 ? h("div") : h("div", { role: "img" }));
    // Where it belongs, which is its piece of a picture.
    element.style.setProperty("--column", String((number - 1) % this.width));
    element.style.setProperty("--row", String(Math.floor((number - 1) / this.width)));
    return element;
  }

  private announce(blank: number, moved: number | undefined, place: string): void {
    this.blank = blank;
    this.speech.textContent = moved ? t("moved-blank", { moved, place }) : "";
  }

  private push(event: PointerEvent): void {
    const cell = this.viewport.point(event);
    if (cell !== null) sendInput({ choose: cell });
  }

  private listenForMouse(): void {
    this.grid.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "mouse" || event.button !== 0 || event.ctrlKey) return;
      this.push(event);
    });
    let last: { event: PointerEvent; cell: number | null } | undefined;
    const hover = (event: PointerEvent): void => {
      if (event.pointerType !== "mouse" || !this.mayHover || !isOn("hover")) return;
      const cell = event.type === "pointerleave" ? null : this.viewport.point(event);
      if (cell === last?.cell && distance(last.event, event) <= TREMOR) return;
      last = { event, cell };
      sendInput({ hover: cell });
    };
    this.grid.addEventListener("pointermove", hover);
    this.grid.addEventListener("pointerleave", hover);
  }

  /** The browser would take every swipe for a pan, so the board does its own panning. */
  private listenForTouch(): void {
    const isPan = (start: PointerEvent, now: PointerEvent): boolean =>
      this.viewport.canPan && now.timeStamp - start.timeStamp > SWIPE.time;
    const onStroke = ({ start, end, kind }: Stroke): void => {
      if (kind !== "drag") this.push(start);
      if (kind !== "drag" || isPan(start, end) || distance(start, end) <= SWIPE.length) return;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      if (Math.abs(across) > Math.abs(down)) sendInput({ act: across > 0 ? "right" : "left" });
      else sendInput({ act: down > 0 ? "down" : "up" });
    };
    const onDrag = (start: PointerEvent, from: PointerEvent, to: PointerEvent): void => {
      if (isPan(start, to)) this.viewport.scroller.scrollBy(from.clientX - to.clientX, from.clientY - to.clientY);
    };
    listenForFinger(this.grid, { onStroke, onDrag });
  }
}
