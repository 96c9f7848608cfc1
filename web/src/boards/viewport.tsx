import { render } from "preact";
import { h } from "../dom";
import { t } from "../language";
import { Tool } from "../views/icons";

const ZOOM_STEP = 1.25;

/** A board's size in cells, and the sides of a cell in pixels. */
interface Size {
  width: number;
  height: number;
  /** A board that fits only with smaller cells is panned instead. */
  least: number;
  /** The side on a board that is panned both ways. */
  comfortable: number;
  most: number;
  /** Whether it may be shown a quarter turn clockwise, where it fits better so. */
  canTurn?: boolean;
}

/** A window that fits a board to its room, and lets one that cannot fit be panned and zoomed. */
export class Viewport {
  readonly element: HTMLElement;
  readonly scroller: HTMLElement;
  /** The side of a cell, in pixels. */
  cell = 0;
  /** Turning is only a view. Cells keep their numbers, and only this class knows where each is shown. */
  isTurned = false;
  /** The cell that a pointer has just played on. */
  pointed: number | null = null;
  /** The side at which the whole board fits. */
  private fitting = 0;
  private isZoomed = false;
  /** The cell that was last brought into view, which stays there when the coach takes some of the room. */
  private revealed: number | null = null;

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
    content.style.setProperty("--columns", String(size.width));
    content.style.setProperty("--rows", String(size.height));
    new ResizeObserver(() => this.refit()).observe(this.element);
    this.scroller.addEventListener("scroll", () => this.follow(), { passive: true });
    this.listenForPinch();
  }

  get canPan(): boolean {
    return this.cell > this.fitting;
  }

  /** The cell that a pointer plays on. */
  point(event: MouseEvent): number | null {
    [this.pointed, this.revealed] = [this.cellAt(event), null];
    return this.pointed;
  }

  cellAt(event: MouseEvent): number | null {
    const [box, { width, height }] = [this.content.getBoundingClientRect(), this.size];
    const across = Math.floor((event.clientX - box.left) / this.cell);
    const down = Math.floor((event.clientY - box.top) / this.cell);
    const [column, row] = this.isTurned ? [down, height - 1 - across] : [across, down];
    const isInside = column >= 0 && column < width && row >= 0 && row < height;
    const isOnBoard = event.target instanceof Node && this.scroller.contains(event.target);
    return isOnBoard && isInside ? row * width + column : null;
  }

  /** How many cells across and down the screen a cell is shown. */
  private placeOf(cell: number): [number, number] {
    const [column, row] = [cell % this.size.width, Math.floor(cell / this.size.width)];
    return this.isTurned ? [this.size.height - 1 - row, column] : [column, row];
  }

  /** Scrolls as little as shows the cell and its neighbours. */
  reveal(cell: number): void {
    [this.pointed, this.revealed] = [null, cell];
    if (!this.canPan) return;
    const near = (scrolled: number, index: number, room: number): number =>
      Math.max(Math.min(scrolled, (index - 2) * this.cell), (index + 3.5) * this.cell - room);
    const [{ scrollLeft, scrollTop, clientWidth, clientHeight }, [across, down]] = [this.scroller, this.placeOf(cell)];
    this.scroller.scrollTo(near(scrollLeft, across, clientWidth), near(scrollTop, down, clientHeight));
  }

  centreOn(cell: number): void {
    this.fit();
    const [{ clientWidth, clientHeight }, [across, down]] = [this.scroller, this.placeOf(cell)];
    this.scroller.scrollTo(across * this.cell - clientWidth / 2, down * this.cell - clientHeight / 2);
  }

  private refit(): void {
    this.fit();
    if (this.revealed !== null) this.reveal(this.revealed);
  }

  private fit(): void {
    const { width, height, least, comfortable, most, canTurn } = this.size;
    const frame = 2 * (this.scroller.clientLeft + Number.parseFloat(getComputedStyle(this.scroller).paddingLeft) || 0);
    const sideIn = (room: Element, across: number, down: number): number =>
      Math.floor(Math.min((room.clientWidth - frame) / across, (room.clientHeight - frame) / down));
    // The coach comes and goes, so the board is turned and placed by the room that it has without it.
    const whole = this.element.closest(".layout")?.querySelector(".room") ?? this.element;
    const [upright, turned] = [sideIn(whole, width, height), sideIn(whole, height, width)];
    this.isTurned = Boolean(canTurn) && upright < least && turned > upright;
    this.content.classList.toggle("turned", this.isTurned);
    const [across, down] = this.isTurned ? [height, width] : [width, height];
    const oneWay = Math.max(sideIn(whole, across, 0), sideIn(whole, 0, down));
    const isCrowded = oneWay < least;
    this.element.classList.toggle("crowded", isCrowded);
    this.fitting = sideIn(this.element, across, down);
    const inWhole = sideIn(whole, across, down);
    if (this.fitting >= least) this.setCell(Math.min(most, this.fitting));
    else if (this.isZoomed) this.setCell(this.cell);
    else if (inWhole >= least) this.setCell(least);
    else this.setCell(isCrowded ? comfortable : Math.min(oneWay, comfortable));
    // The board keeps its place when the coach rises, and moves up only as far as it must.
    const spare = (room: Element): number => room.clientHeight - frame - this.cell * down;
    const above = Math.min(spare(whole) / 2, spare(this.element));
    this.element.style.gridTemplateRows = `${Math.max(0, Math.floor(above))}px minmax(0, max-content)`;
    this.follow();
  }

  private setCell(pixels: number): void {
    this.cell = pixels;
    this.content.style.setProperty("--cell", `${pixels}px`);
  }

  /** A side beyond which there is more of the board fades out. */
  private follow(): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.scroller;
    const beyond = {
      left: scrollLeft,
      top: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    const cut = Object.entries(beyond).filter(([, pixels]) => pixels > this.cell / 4);
    this.scroller.dataset.cut = cut.map(([side]) => side).join(" ");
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
    this.follow();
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
