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
      {"bars" in plot ? <Bars bars={plot.bars} /> : <Line line={plot.line} />}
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

function Line({
  line: { points, records, range, dates },
}: {
  line: Extract<Plot, { line: unknown }>["line"];
}): JSX.Element {
  const day = (date: number | null): string =>
    date === null ? "" : new Date(date).toLocaleDateString(language, { dateStyle: "medium" });
  return (
    <div class="line">
      <div class="range">
        <span>{range[1]}</span>
        <span>{range[0]}</span>
      </div>
      <div class="plot" aria-hidden="true">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points.map(([x, y]) => `${x},${1 - y}`).join(" ")} />
        </svg>
        {records.map(([x, y]) => (
          <i key={x} style={{ left: `${x * 100}%`, bottom: `${y * 100}%` }} />
        ))}
      </div>
      <div class="dates">
        <span>{day(dates[0])}</span>
        <span>{day(dates[1])}</span>
      </div>
    </div>
  );
}
