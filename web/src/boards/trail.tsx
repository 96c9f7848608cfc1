import { render } from "preact";
import { h } from "../dom";

/** The path of a replay's pointer, over the board. */
export class Trail {
  readonly element = h("span", { class: "trail", "aria-hidden": "true" });

  /** Points are in cells. */
  draw(points: [number, number][], width: number, height: number): void {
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
