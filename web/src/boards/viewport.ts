import { h } from "../dom";
import { tool } from "../icons";
import { t } from "../preferences";
import { ignoreEchoes } from "./echo";

/** A window that fits a board to its room, and lets one that cannot fit be panned and zoomed. */
export class Viewport {
  readonly element: HTMLElement;
  readonly scroller: HTMLElement;
  /** The side of a cell, in pixels. */
  cell = 0;
  /** The side at which the whole board fits. */
  private fitting = 0;
  private isZoomed = false;

  constructor(
    private readonly content: HTMLElement,
    private readonly size: { width: number; height: number; least: number; most: number },
    private readonly onChange: () => void,
  ) {
    this.scroller = h("div", { class: "scroller" }, content);
    const zoom = h(
      "div",
      { class: "zoom" },
      tool("less", t("축소", "Zoom out"), () => this.zoom(this.cell / 1.25), "bare"),
      tool("new", t("확대", "Zoom in"), () => this.zoom(this.cell * 1.25), "bare"),
    );
    this.element = h("div", { class: "viewport" }, this.scroller, zoom);
    this.element.classList.toggle("broad", size.width > size.height * 1.3 && size.width > 9);
    content.style.setProperty("--columns", String(size.width));
    content.style.setProperty("--rows", String(size.height));
    new ResizeObserver(() => this.fit()).observe(this.element);
    this.scroller.addEventListener("scroll", onChange, { passive: true });
    this.listenForPinch();
    ignoreEchoes(this.scroller);
  }

  cellAt(event: MouseEvent): number | null {
    const box = this.content.getBoundingClientRect();
    const [column, row] = [
      Math.floor((event.clientX - box.left) / this.cell),
      Math.floor((event.clientY - box.top) / this.cell),
    ];
    const isOnBoard =
      event.target instanceof Node &&
      this.scroller.contains(event.target) &&
      column >= 0 &&
      column < this.size.width &&
      row >= 0 &&
      row < this.size.height;
    return isOnBoard ? row * this.size.width + column : null;
  }

  reveal(cell: number): void {
    const near = (scrolled: number, index: number, room: number): number =>
      Math.max(Math.min(scrolled, (index - 1) * this.cell), (index + 2.5) * this.cell - room);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    this.scroller.scrollTo(
      near(scrollLeft, cell % this.size.width, clientWidth),
      near(scrollTop, Math.floor(cell / this.size.width), clientHeight),
    );
  }

  centreOn(cell: number): void {
    this.fit();
    const { clientWidth, clientHeight } = this.scroller;
    this.scroller.scrollTo(
      (cell % this.size.width) * this.cell - clientWidth / 2,
      Math.floor(cell / this.size.width) * this.cell - clientHeight / 2,
    );
  }

  private fit(): void {
    const FRAME = 18;
    const { width, height, least, most } = this.size;
    const fitting = Math.floor(
      Math.min((this.element.clientWidth - FRAME) / width, (this.element.clientHeight - FRAME) / height),
    );
    this.fitting = fitting;
    this.element.classList.toggle("crowded", fitting < least);
    this.setCell(this.isZoomed && fitting < least ? this.cell : Math.max(least, Math.min(most, fitting)));
  }

  private setCell(pixels: number): void {
    this.cell = pixels;
    this.element.classList.toggle("overflowing", pixels > this.fitting);
    this.content.style.setProperty("--cell", `${pixels}px`);
    this.onChange();
  }

  /** The point, or else the middle, stays where it is. */
  private zoom(pixels: number, point?: [number, number]): void {
    const [room, before, old] = [
      this.scroller.getBoundingClientRect(),
      this.content.getBoundingClientRect(),
      this.cell,
    ];
    const [x, y] = point ?? [room.left + room.width / 2, room.top + room.height / 2];
    this.isZoomed = true;
    this.setCell(Math.round(Math.max(this.size.least / 3, Math.min(this.size.most * 1.25, pixels))));
    const [after, growth] = [this.content.getBoundingClientRect(), this.cell / old];
    this.scroller.scrollBy(after.left + (x - before.left) * growth - x, after.top + (y - before.top) * growth - y);
  }

  private listenForPinch(): void {
    let pixelsPerSpread: number | undefined;
    const pinch = (event: TouchEvent): void => {
      const [one, other] = event.touches;
      if (event.type === "touchstart" || !other) pixelsPerSpread = undefined;
      if (!one || !other) return;
      const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
      // A second finger that lands off the board is first seen in a move.
      if (pixelsPerSpread === undefined) pixelsPerSpread = this.cell / spread;
      else this.zoom(pixelsPerSpread * spread, [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2]);
      if (event.cancelable) event.preventDefault();
    };
    this.scroller.addEventListener("touchstart", pinch, { passive: false });
    this.scroller.addEventListener("touchmove", pinch, { passive: false });
  }
}
