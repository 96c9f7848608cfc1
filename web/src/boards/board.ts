import { setting } from "../driver";
import type { Route, Stage } from "../generated/types";
import { language } from "../language";
import { MinesBoard } from "./mines";
import { SlideBoard } from "./slide";

/** Shows whichever game it is given. Its cells are kept by hand, since a board may have a million. */
export class Board {
  private shown: MinesBoard | SlideBoard | undefined;
  /** What the elements were made for. */
  private form = "";
  private last: Stage | null = null;

  draw(room: HTMLElement, stage: Stage | null, route: Route): void {
    const picture = stage?.picture;
    const looks = `${language} ${setting("cell_pixels")}`;
    const form = picture ? `${picture.game} ${picture.width}x${picture.height} ${looks}` : "";
    if (form !== this.form) {
      const Kind = picture?.game === "mines" ? MinesBoard : SlideBoard;
      [this.form, this.last] = [form, null];
      this.shown = picture && new Kind(picture.width, picture.height, route);
      room.replaceChildren(this.shown?.viewport.element ?? "");
    }
    if (stage) {
      this.bringIntoView(stage);
      this.shown?.draw(stage);
    }
    this.last = stage;
  }

  focus(): void {
    this.shown?.grid.focus({ preventScroll: true });
  }

  private bringIntoView({ name, focus, lights }: Stage): void {
    const viewport = this.shown?.viewport;
    if (focus === null || !viewport) return;
    const isNewlyLit = lights.length > 0 && String(lights) !== String(this.last?.lights);
    // The board stays still under a pointer, or its next press would land on another cell.
    const hasMoved = focus !== this.last?.focus && focus !== viewport.pointed;
    if (name !== this.last?.name) viewport.centreOn(focus);
    else if (isNewlyLit || hasMoved) viewport.reveal(focus);
  }
}
