/** A board and its controls, with the coach beside or under them. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../boards/board";
import { sendInput } from "../driver";
import { redraw } from "../frames";
import type { Bar, Graph, Screen, Stage as Shown } from "../generated/types";
import { t } from "../language";
import { MineCount } from "./analysis";
import { Coach, isBrief } from "./coach";
import { Status, Tools } from "./controls";
import { Menus } from "./menus";

/** The styles could find these out with `:has()`, but then every move would restyle every cell. */
function layoutOf(screen: Screen): string {
  const { width = 0, height = 0 } = screen.stage?.picture ?? {};
  const traits = [
    width > height * 1.3 && width > 9 && "broad",
    ["mines", "slide", "room"].includes(screen.route) && "game",
    isBrief(screen) && "says-little",
    screen.menus.some(({ kind }) => kind === "keypad") && "entering",
    screen.stage?.name === "impossible" && "explaining",
    screen.menus.some(({ kind, choices }) => kind === "corrections" && choices.length > 0) && "correcting",
  ];
  return ["layout", ...traits.filter(Boolean)].join(" ");
}

export function BoardScreen({ screen }: { screen: Screen }): JSX.Element {
  const { menus, stage, beside, editor, route } = screen;
  const board = useRef<Board>(undefined);
  board.current ??= new Board(redraw);
  // After a click the keys go back to the board, or Space would press the button again.
  const refocus = ({ target, detail }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element && target.closest("button, .toggle"))
      setTimeout(() => board.current?.focus());
  };
  return (
    <div class={layoutOf(screen)} data-route={route} data-finish={stage?.finish} onClickCapture={refocus}>
      <div class="above">
        <Menus menus={menus} only={["picker"]} />
        <Status screen={screen} />
        {stage && !beside && <Rivals bars={stage.rivals} />}
        {editor && <MineCount editor={editor} menus={menus} />}
      </div>
      {stage && beside ? (
        <div class="pair">
          <Half stage={stage} screen={screen} />
          <Half stage={beside} screen={screen} />
        </div>
      ) : (
        <>
          <div class="room" />
          <Stage board={board.current} screen={screen} />
        </>
      )}
      <div class="below">
        {stage?.graph && <Course graph={stage.graph} />}
        {stage?.graph && beside && <small class="legend">{stage.graph.legend}</small>}
        {stage?.graph && !beside && <Legend legend={stage.graph.legend} isMines={stage.picture.game === "mines"} />}
        <Menus menus={menus} only={["brushes", "keypad"]} />
      </div>
      <Coach screen={screen} />
      <Tools screen={screen} />
    </div>
  );
}

function Stage({ board, screen: { stage, route } }: { board: Board; screen: Screen }): JSX.Element {
  const [room, resume] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const isPaused = stage?.isPaused ?? false;
  useLayoutEffect(() => {
    if (room.current) board.draw(room.current, stage, route);
  });
  useLayoutEffect(() => {
    const isTyping = document.activeElement?.matches("textarea, .field input");
    if (isPaused) resume.current?.focus({ preventScroll: true });
    else if (!isTyping) board.focus();
  }, [isPaused, stage?.name]);
  return (
    <div class={isPaused ? "veiled paused" : "veiled"} data-hidden={stage?.isHidden || undefined}>
      <div class="stage" ref={room} />
      <div class="veil">
        <button type="button" class="primary" ref={resume} onClick={() => sendInput({ act: "open" })}>
          {t("resume")}
        </button>
      </div>
    </div>
  );
}

/** One of two games that are shown side by side. */
function Half({ stage, screen: { route } }: { stage: Shown; screen: Screen }): JSX.Element {
  const [room, board] = [useRef<HTMLDivElement>(null), useMemo(() => new Board(redraw), [])];
  useLayoutEffect(() => {
    if (room.current) board.draw(room.current, stage, route);
  });
  return (
    <div class="half">
      <Rivals bars={stage.rivals} />
      <div class="stage" ref={room} />
    </div>
  );
}

function Rivals({ bars }: { bars: Bar[] }): JSX.Element | false {
  const draw = ({ label, length, figures }: Bar): JSX.Element => (
    <div class="meter" style={{ "--length": length }}>
      <dt>{label}</dt>
      <dd>{figures}</dd>
    </div>
  );
  return bars.length > 0 && <dl class="rivals">{bars.map(draw)}</dl>;
}

/** The game's course, with a slider over it. */
function Course({ graph: { bars, pace, ply, plies } }: { graph: Graph }): JSX.Element {
  const bar = ([share, isMistake]: [number, boolean], index: number): JSX.Element => {
    // Even a bar of nothing shows, and a mistake shows more.
    const height = Math.max(share, isMistake ? 0.15 : 0.04);
    return <rect x={index + 0.08} y={1 - height} width={0.84} height={height} class={isMistake ? "mistake" : ""} />;
  };
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${bars.length || 1} 1`} preserveAspectRatio="none" aria-hidden="true">
        {bars.map(bar)}
        {pace.map(
          ([, isWasted], index) => isWasted && <rect class="wasted" x={index + 0.1} width={0.8} height={0.08} />,
        )}
        <polyline points={pace.map(([share], index) => `${index + 0.5},${1 - share * 0.9}`).join(" ")} />
      </svg>
      <input
        type="range"
        max={plies}
        value={ply}
        aria-label={t("move")}
        onInput={({ currentTarget }) => sendInput({ seek: currentTarget.valueAsNumber })}
      />
    </div>
  );
}

function Legend({ legend, isMines }: { legend: string; isMines: boolean }): JSX.Element {
  return (
    <small class="legend">
      {legend && <span class="won">〜 {legend}</span>}
      <span>▮ {isMines ? t("page-risk") : t("distance")}</span>
      {legend && isMines && <span>▔ {t("wasted")}</span>}
    </small>
  );
}
