/** The gauges above a board, and the buttons round it. */

import type { JSX } from "preact";
import { chooseScreenshot } from "../files";
import type { Action, Gauge, GaugeKind, Route, Screen } from "../generated/types";
import { act } from "../keys";
import { t } from "../language";
import { isFlagging } from "../settings";
import { describe } from "./help";
import { Icon, type IconName, Tool } from "./icons";

const GAUGE_ICONS: Partial<Record<GaugeKind, IconName>> = { flags: "flag", moves: "slide", clock: "clock" };

/** An action, its icon, and how its button looks. */
type Button = [Action, IconName, string?];

const ENTRY: Button[] = [
  ["new", "new"],
  ["undo", "undo"],
];
const EDITS: Button[] = [...ENTRY, ["redo", "redo"]];
const SHARE: Button = ["share", "share"];
const HINT: Button = ["hint", "hint", "primary"];
const FLAG_MODE: Button = ["flagMode", "flag", "touch-only"];
const NEXT: Button = ["next", "on", "primary"];
const REVIEW: Button = ["review", "analysis", "primary"];

/** A button keeps its place while it can do nothing, so that the row does not shift under a finger. */
const TOOLS: Partial<Record<Route, Button[]>> = {
  mines: [...EDITS, FLAG_MODE, ["odds", "odds"], HINT],
  slide: [...EDITS, ["show", "play"], HINT],
  lesson: [["retry", "retry"], FLAG_MODE, ["hint", "hint"], NEXT],
  analysis: [...ENTRY, SHARE],
  practice: [FLAG_MODE, ["hint", "hint"], NEXT],
  review: [
    ["earlier", "back", "terse"],
    ["watch", "play", "terse"],
    ["later", "on", "terse"],
    ["odds", "odds", "terse"],
    ["mistake", "analysis", "primary"],
  ],
};
const OF_A_SOLUTION: Button[] = [
  ...ENTRY,
  SHARE,
  ["stepBack", "back", "terse"],
  ["step", "on", "terse"],
  ["show", "play", "primary"],
];
const OF_A_GAME: Button[] = [
  ["retry", "retry", "bare shy"],
  ["pause", "pause", "bare"],
  ["share", "share", "bare"],
];
/** The actions whose buttons stay pressed. */
const SWITCHES: Action[] = ["pause", "flagMode", "odds", "show", "watch"];

function draw([action, icon, look]: Button, screen: Screen): JSX.Element {
  const { actions, switchedOn } = screen;
  // A switch keeps one name, since it shows by itself whether it is pressed.
  const { label, keys } = describe(action, SWITCHES.includes(action) ? { ...screen, labels: [] } : screen);
  const isOn = action === "flagMode" ? isFlagging() : switchedOn.includes(action);
  return (
    <Tool
      key={action}
      icon={icon}
      label={label}
      look={look}
      title={keys[0] ? `${label} (${keys[0]})` : label}
      aria-pressed={SWITCHES.includes(action) ? isOn : undefined}
      aria-disabled={action !== "flagMode" && !actions.includes(action)}
      onClick={() => act(action)}
    />
  );
}

function drawGauge({ kind, value, phrase }: Gauge): JSX.Element {
  const icon = GAUGE_ICONS[kind];
  return (
    <span key={kind} class={`gauge ${kind}`} role={kind === "clock" ? "timer" : undefined}>
      {icon && <Icon name={icon} />}
      <span aria-hidden="true">{icon || kind === "count" ? value : phrase}</span>
      <span class="unseen">{phrase}</span>
    </span>
  );
}

export function Status({ screen }: { screen: Screen }): JSX.Element | null {
  const ofKinds = (...kinds: GaugeKind[]) =>
    screen.stage?.gauges.filter(({ kind }) => kinds.includes(kind)).map(drawGauge);
  const gauges = ofKinds("count", "flags", "moves", "rate", "clock");
  const face = screen.stage?.gauges.find(({ kind }) => kind === "face");
  if (screen.route === "analysis") return null;
  if (screen.route === "mines" || screen.route === "slide")
    return (
      <div class="status">
        <div class="gauges">
          {gauges}
          <div class="lesser">{ofKinds("pace", "assisted")}</div>
        </div>
        {face && (
          <Tool icon={face.value as IconName} label={t("new-game")} look="bare face" onClick={() => act("new")} />
        )}
        <div class="aside">{OF_A_GAME.map((button) => draw(button, screen))}</div>
      </div>
    );
  return (
    <div class="status">
      {draw(["back", "back", "bare"], screen)}
      <h2 class="spring">{screen.title}</h2>
      {gauges}
    </div>
  );
}

/** The way through a proof of several steps. */
export function Steps({ screen }: { screen: Screen }): JSX.Element | false {
  return (
    screen.actions.includes("stepBack") &&
    !screen.isSliding && (
      <div class="steps">
        {draw(["stepBack", "back", "terse"], screen)}
        {draw(["step", "on", "terse"], screen)}
      </div>
    )
  );
}

export function Tools({ screen }: { screen: Screen }): JSX.Element | undefined {
  const isSlide = screen.stage?.picture.game === "slide";
  const buttons = (isSlide && screen.route === "analysis" ? OF_A_SOLUTION : TOOLS[screen.route])
    ?.filter(([action]) => !isSlide || (action !== "odds" && action !== "flagMode"))
    .map((button) => (button === HINT && screen.actions.includes("review") ? REVIEW : button));
  const speed = screen.stage?.gauges.find(({ kind }) => kind === "speed");
  return (
    buttons && (
      <div class="tools">
        {speed && (
          <div class="speed">
            {draw(["slower", "less", "bare"], screen)}
            {speed.value}
            {draw(["faster", "new", "bare"], screen)}
          </div>
        )}
        {buttons.map((button) => draw(button, screen))}
        {screen.editor && !isSlide && (
          <Tool icon="picture" label={t("screenshot")} look="primary" onClick={chooseScreenshot} />
        )}
      </div>
    )
  );
}
