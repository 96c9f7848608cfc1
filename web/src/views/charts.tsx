/** The controller's charts. Their figures are text beside the drawing, so nothing is told by shape alone. */

import type { JSX } from "preact";
import type { Bar, Chart, Plot } from "../generated/types";
import { language } from "../language";

export function ChartCard({ chart: { title, note, plot } }: { chart: Chart }): JSX.Element {
  return (
    <figure class="card">
      <figcaption>
        <h2>{title}</h2>
        {note}
      </figcaption>
      {"bars" in plot ? <Bars bars={plot.bars} /> : <Graph {...graphOf(plot)} />}
    </figure>
  );
}

function Bars({ bars }: { bars: Bar[] }): JSX.Element {
  return (
    <dl class="bars">
      {bars.map(({ label, length, figures }) => (
        <div key={label} style={{ "--length": length }}>
          <dt>{label}</dt>
          <dd>{figures}</dd>
        </div>
      ))}
    </dl>
  );
}

type Point = [number, number];
type Drawing = { line: Point[]; dots: Point[]; marks: Point[]; range: [string, string]; across: string[] };

function graphOf(plot: Exclude<Plot, { bars: unknown }>): Drawing {
  if ("dots" in plot) {
    const { points, fit, range, across } = plot.dots;
    return { line: fit, dots: points.slice(1), marks: points.slice(0, 1), range, across };
  }
  const day = (date: number | null): string =>
    date === null ? "" : new Date(date).toLocaleDateString(language, { dateStyle: "medium" });
  const { points, records, range, dates } = plot.line;
  return { line: points, dots: [], marks: records, range, across: dates.map(day) };
}

function Graph({ line, dots, marks, range, across }: Drawing): JSX.Element {
  const place = ([x, y]: Point): Record<string, string> => ({ left: `${x * 100}%`, bottom: `${y * 100}%` });
  return (
    <div class="line">
      <div class="range">
        <span>{range[1]}</span>
        <span>{range[0]}</span>
      </div>
      <div class="plot" aria-hidden="true">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={line.map(([x, y]) => `${x},${1 - y}`).join(" ")} />
        </svg>
        {dots.map((point) => (
          <i class="dot" style={place(point)} />
        ))}
        {marks.map((point) => (
          <i style={place(point)} />
        ))}
      </div>
      <div class="dates">
        <span>{across[0]}</span>
        <span>{across[1]}</span>
      </div>
    </div>
  );
}
