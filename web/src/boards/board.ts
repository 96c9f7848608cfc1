import { setting } from "../driver";
import type { Route, Stage } from "../generated/types";
import { language } from "../language";
import { hasMotion } from "../settings";
import { MinesBoard } from "./mines";
import { endCelebration, markMoment } from "./moments";
import { SlideBoard } from "./slide";

/** For so many milliseconds after a loss, the mine that was hit is shown without the coach's marks. */
const BEFORE_PROOF = 700;

/** Shows whichever game it is given. Its cells are kept by hand, since a board may have a million. */
export class Board {
  private shown: MinesBoard | SlideBoard | undefined;
  /** What the elements were made for. */
  private form = "";
  private last: Stage | null = null;
  private lostAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly redraw: () => void) {}

  draw(room: HTMLElement, given: Stage | null, route: Route): void {
    const picture = given?.picture;
    const looks = `${language} ${setting("cell_pixels")}`;
    const form = picture ? `${picture.game} ${picture.width}x${picture.height} ${looks}` : "";
    if (form !== this.form) {
      const Kind = picture?.game === "mines" ? MinesBoard : SlideBoard;
      [this.form, this.last] = [form, null];
      this.shown = picture && new Kind(picture.width, picture.height, route);
      room.replaceChildren(this.shown?.viewport.element ?? "");
    }
    // A review and the analysis board show positions, and no move is being made on them.
    const before =
      given?.name === this.last?.name && !["review", "compare", "analysis", "puzzle"].includes(route)
        ? this.last
        : null;
    const stage = given && this.withProofHeldBack(given, before);
    if (stage && this.shown) {
      this.bringIntoView(stage);
      this.shown.draw(stage, before !== null && hasMotion());
      if (!stage.finish) endCelebration(this.shown.viewport.element);
      if (before) markMoment(before, stage, this.shown.viewport.element);
    }
    this.last = stage;
  }

  focus(): void {
    this.shown?.grid.focus({ preventScroll: true });
  }

  private withProofHeldBack(stage: Stage, before: Stage | null): Stage {
    if (stage.finish !== "lost" || !hasMotion()) return stage;
    if (before && !before.finish) {
      this.lostAt = performance.now();
      setTimeout(this.redraw, BEFORE_PROOF + 1);
    }
    const isHeld = performance.now() - this.lostAt < BEFORE_PROOF;
    return isHeld ? { ...stage, lights: [], letters: [], shaded: [], focus: stage.cursor } : stage;
  }

  private bringIntoView({ name, focus, lights }: Stage): void {
    const viewport = this.shown?.viewport;
    if (focus === null || !viewport) return;
    const isNewlyLit = lights.length > 0 && String(lights) !== String(this.last?.lights);
    // The board stays still under a pointer, or its next press would land on another cell.
    const hasMoved = focus !== this.last?.focus && focus !== viewport.pointed;
    if (name !== this.last?.name) viewport.centreOn(focus);
    else if (isNewlyLit) viewport.reveal(lights.at(-1)?.[0] ?? focus);
    else if (hasMoved) viewport.reveal(focus);
  }
}
