import { render } from "preact";
import { h } from "../dom";

/** The path of a replay's pointer, over the board. */
export class Trail {
  readonly element = h("span", { class: "trail", "aria-hidden": "true" });

  /** Points are in cells. */
  draw(path: [number, number][], columns: number, rows: number, isTurned: boolean): void {
    const points = isTurned ? path.map(([x, y]) => [rows - y, x]) : path;
    const [width, height] = isTurned ? [rows, columns] : [columns, rows];
    const last = points.at(-1);
    render(
      last && (
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polyline points={points.join(" ")} />
          <circle cx={last[0]} cy={last[1]} r={0.2} />
        </svg>
      ),
      this.element,
    );
  }
}
