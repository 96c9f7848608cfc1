import { render } from "preact";
import { h } from "../dom";
import { t } from "../language";
import { Tool } from "../views/icons";
import { ignoreEchoes } from "./echo";

/** The pixels of the scroller's padding and border, both sides together. */
const FRAME = 18;
const ZOOM_STEP = 1.25;

/** A board's size in cells, and the sides of a cell in pixels. */
interface Size {
  width: number;
  height: number;
  /** A board that fits only with smaller cells is panned instead. */
  least: number;
  /** The side on a board that is panned. */
  comfortable: number;
  most: number;
}

/** A window that fits a board to its room, and lets one that cannot fit be panned and zoomed. */
export class Viewport {
  readonly element: HTMLElement;
  readonly scroller: HTMLElement;
  /** The side of a cell, in pixels. */
  cell = 0;
  /** The cell that a pointer has just played on. */
  pointed: number | null = null;
  /** The side at which the whole board fits. */
  private fitting = 0;
  private isZoomed = false;

  constructor(
    private readonly content: HTMLElement,
    private readonly size: Size,
    private readonly onChange: () => void,
  ) {
    const zoom = h("div", { class: "zoom" });
    render(
      <>
        <Tool icon="new" label={t("zoom-in")} look="bare" onClick={() => this.zoom(this.cell * ZOOM_STEP)} />
        <Tool icon="less" label={t("zoom-out")} look="bare" onClick={() => this.zoom(this.cell / ZOOM_STEP)} />
      </>,
      zoom,
    );
    this.scroller = h("div", { class: "scroller" }, content);
    this.element = h("div", { class: "viewport" }, this.scroller, zoom);
    this.element.classList.toggle("broad", size.width > size.height * 1.3 && size.width > 9);
    content.style.setProperty("--columns", String(size.width));
    content.style.setProperty("--rows", String(size.height));
    new ResizeObserver(() => this.fit()).observe(this.element);
    this.scroller.addEventListener("scroll", onChange, { passive: true });
    this.listenForPinch();
    ignoreEchoes(this.scroller);
  }

  get canPan(): boolean {
    return this.cell > this.fitting;
  }

  /** The cell that a pointer plays on. */
  point(event: MouseEvent): number | null {
    this.pointed = this.cellAt(event);
    return this.pointed;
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

  /** Scrolls as little as shows the cell and its neighbours. */
  reveal(cell: number): void {
    this.pointed = null;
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
    const { width, height, least, comfortable, most } = this.size;
    const fittingIn = (room: number): number =>
      Math.floor(Math.min((room - FRAME) / width, (this.element.clientHeight - FRAME) / height));
    const isCrowded = fittingIn(this.element.clientWidth) < least;
    this.element.classList.toggle("crowded", isCrowded);
    this.fitting = fittingIn(this.element.clientWidth - (this.element.querySelector(".zoom")?.clientWidth ?? 0));
    if (isCrowded) this.setCell(this.isZoomed ? this.cell : comfortable);
    else this.setCell(Math.min(most, this.fitting));
  }

  private setCell(pixels: number): void {
    this.cell = pixels;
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
    // No board shrinks further once it fits, so pinching in always leads back to the whole of it.
    const smallest = Math.max(this.size.comfortable / 3, Math.min(this.fitting, this.size.most));
    this.setCell(Math.round(Math.max(smallest, Math.min(this.size.most * ZOOM_STEP, pixels))));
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
