/** The bar above a board, and the buttons under it. The controller says which are worth showing. */

import type { JSX } from "preact";
import { chooseScreenshot } from "../files";
import type { Action, Gauge, GaugeKind, Screen } from "../generated/types";
import { act } from "../keys";
import { t } from "../language";
import { isFlagging } from "../settings";
import { describe } from "./help";
import { Icon, type IconName, Tool } from "./icons";
import { ModeButton } from "./panel";

const GAUGE_ICONS: Partial<Record<GaugeKind, IconName>> = { flags: "flag", moves: "slide", clock: "clock" };

/** Where an action's icon is not the one with its own name. */
const ICONS: Partial<Record<Action, IconName>> = {
  flagMode: "flag",
  show: "play",
  watch: "play",
  review: "analysis",
  mistake: "analysis",
  next: "on",
  step: "on",
  later: "on",
  stepBack: "back",
  earlier: "back",
  slower: "less",
  faster: "new",
};
/** Their icons say enough. */
const TERSE: Action[] = ["step", "stepBack", "earlier", "watch", "later"];
/** The actions whose buttons stay pressed. */
const SWITCHES: Action[] = ["pause", "flagMode", "odds", "show", "watch"];
/** During a game these stand above the board, away from the thumb. */
const ABOVE: Action[] = ["retry", "pause", "share"];
/** These keep to the left and the others to the right, so that no button moves when another comes. */
const AT_LEFT: Action[] = ["new", "undo", "redo", "stepBack"];

export function ActionTool({
  action,
  screen,
  look = "",
}: {
  action: Action;
  screen: Screen;
  look?: string;
}): JSX.Element {
  const isSwitch = SWITCHES.includes(action);
  // A switch keeps one name, since it shows by itself whether it is pressed.
  const { label, keys } = describe(action, isSwitch ? { ...screen, labels: [] } : screen);
  const isOn = action === "flagMode" ? isFlagging() : screen.switchedOn.includes(action);
  const looks = [
    look,
    TERSE.includes(action) && action !== screen.primary && "terse",
    action === "flagMode" && "touch-only",
  ];
  return (
    <Tool
      icon={ICONS[action] ?? (action as IconName)}
      label={label}
      look={[...looks, action === screen.primary && !look && "primary"].filter(Boolean).join(" ")}
      title={keys[0] ? `${label} (${keys[0]})` : label}
      data-action={action}
      aria-pressed={isSwitch ? isOn : undefined}
      onClick={() => act(action)}
    />
  );
}

function isGame({ actions }: Screen): boolean {
  return actions.includes("mode");
}

function isAbove(action: Action, screen: Screen): boolean {
  return isGame(screen) && ABOVE.includes(action) && !(action === "retry" && screen.stage?.finish);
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
  if (screen.editor) return null;
  if (screen.route !== screen.place)
    return (
      <div class="status">
        <ActionTool action="back" screen={screen} look="bare" />
        <h2 class="spring">{screen.title}</h2>
        {gauges}
      </div>
    );
  return (
    <div class="status">
      <div class="title">
        <ModeButton screen={screen} />
        <div class="lesser">{ofKinds("pace", "assisted")}</div>
      </div>
      <div class="gauges">
        {face && (
          <Tool icon={face.value as IconName} label={t("new-game")} look="bare face" onClick={() => act("new")} />
        )}
        {gauges}
      </div>
      <div class="aside">
        {screen.tools
          .filter((action) => isAbove(action, screen))
          .map((action) => (
            <ActionTool key={action} action={action} screen={screen} look="bare" />
          ))}
      </div>
    </div>
  );
}

export function Tools({ screen }: { screen: Screen }): JSX.Element {
  const { tools, stage, editor } = screen;
  const speed = stage?.gauges.find(({ kind }) => kind === "speed");
  const shown = tools.filter((action) => !isAbove(action, screen));
  // Flag mode outlasts a game, and must be there to be switched off.
  if (isFlagging() && screen.actions.includes("flag") && isGame(screen) && !shown.includes("flagMode"))
    shown.splice(-1, 0, "flagMode");
  const isLeft = (action: Action): boolean => AT_LEFT.includes(action) && action !== screen.primary;
  const draw = (action: Action): JSX.Element => <ActionTool key={action} action={action} screen={screen} />;
  return (
    <div class="tools">
      {speed && (
        <div class="speed">
          <ActionTool action="slower" screen={screen} look="bare" />
          {speed.value}
          <ActionTool action="faster" screen={screen} look="bare" />
        </div>
      )}
      {shown.filter(isLeft).map((action) => [
        // Undoing all the way must not bring Redo under the finger.
        action === "redo" && !shown.includes("undo") && <span key="undo" class="tool gap" />,
        draw(action),
      ])}
      <span class="spring" />
      {shown.filter((action) => !isLeft(action)).map(draw)}
      {editor && screen.route === "analysis" && (
        <Tool icon="picture" label={t("screenshot")} look="primary" onClick={chooseScreenshot} />
      )}
    </div>
  );
}
