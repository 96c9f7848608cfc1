import { fill, h } from "../dom";
import type { Command, Light, Picture, Risks } from "../generated/types";
import { MinesBoard } from "./mines";
import { SlideBoard } from "./slide";

export interface Marks {
  lights?: [number, Light][] | undefined;
  /** It is a new position, so the view goes to its open cells. */
  isNew?: boolean;
  risks?: Risks | null | undefined;
}

/** Shows whichever game it is given, and draws at most once a frame. */
export class Board {
  readonly element = h("div", { class: "stage" });
  private shown: MinesBoard | SlideBoard | undefined;
  private shape = "";
  private next: [Picture, Marks] | undefined;

  /** `choosing` boards take a plain click on a cell, and not the presses and releases of play. */
  constructor(
    private readonly send: (command: Command) => void,
    private readonly choosing: boolean,
  ) {}

  draw(picture: Picture, marks: Marks = {}): void {
    const shape = `${picture.game} ${picture.width}x${picture.height}`;
    if (shape !== this.shape) {
      this.shape = shape;
      this.shown = new (picture.game === "mines" ? MinesBoard : SlideBoard)(
        picture.width,
        picture.height,
        this.send,
        this.choosing,
      );
      fill(this.element, this.shown.element);
    }
    if (!this.next) requestAnimationFrame(() => this.paint());
    this.next = [picture, marks];
  }

  clear(): void {
    [this.shown, this.shape] = [undefined, ""];
    fill(this.element);
  }

  /** True if the key was one of the board's. */
  press(event: KeyboardEvent): boolean {
    return this.shown?.press(event) ?? false;
  }

  focus(): void {
    this.shown?.grid.focus({ preventScroll: true });
  }

  private paint(): void {
    const [picture, marks] = this.next ?? [];
    this.next = undefined;
    if (picture?.game === "mines" && this.shown instanceof MinesBoard) this.shown.draw(picture.cells, marks ?? {});
    if (picture?.game === "slide" && this.shown instanceof SlideBoard) this.shown.draw(picture, marks ?? {});
  }
}
