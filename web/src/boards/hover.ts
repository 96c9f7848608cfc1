import { distance } from "./finger";

/** A pointer is at rest once it has stayed within this many pixels for this many milliseconds. */
const REST = { reach: 4, time: 300 };
/** A fast player overshoots the edge, and is back within this many milliseconds. */
const OVERSHOOT = 400;

/**
 * Tells a pointer that is playing from one that is passing over the board. It plays from a click on the board or a rest
 * on the blank, until it leaves or something else moves the tiles.
 */
export class Hover {
  private isPlaying = false;
  private hasPushed = false;
  private tiles = "";
  private onBlankSince: PointerEvent | undefined;
  private leftAt: number | undefined;

  click(): void {
    [this.isPlaying, this.hasPushed, this.leftAt] = [true, true, undefined];
  }

  leave(event: PointerEvent): void {
    [this.leftAt, this.onBlankSince] = [event.timeStamp, undefined];
  }

  /** True if the tile under the pointer should slide. */
  move(event: PointerEvent, isOnBlank: boolean): boolean {
    const since = this.onBlankSince;
    if (this.leftAt !== undefined && event.timeStamp - this.leftAt > OVERSHOOT) this.isPlaying = false;
    if (since && event.timeStamp - since.timeStamp >= REST.time) this.isPlaying = true;
    if (!since || distance(since, event) > REST.reach) this.onBlankSince = isOnBlank ? event : undefined;
    this.leftAt = undefined;
    this.hasPushed ||= this.isPlaying && !isOnBlank;
    return this.isPlaying;
  }

  /** Takes note of what is drawn. */
  see(tiles: number[]): void {
    const drawn = tiles.join();
    if (drawn !== this.tiles && !this.hasPushed) [this.isPlaying, this.onBlankSince] = [false, undefined];
    [this.tiles, this.hasPushed] = [drawn, false];
  }
}
