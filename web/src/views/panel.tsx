/** The one panel for size and mode. */

import type { JSX } from "preact";
import { sendInput } from "../driver";
import type { Panel, Screen } from "../generated/types";
import { Dialog, leaveFocus } from "./dialog";
import { describe } from "./help";
import { Icon } from "./icons";
import { Menus } from "./menus";
import { LinkBox, linkTo } from "./share";

/** The game's title, which says what the mode is, opens the panel. */
export function ModeButton({ screen }: { screen: Screen }): JSX.Element {
  const { label, keys } = describe("mode", screen);

  return (
    <h2 onMouseDownCapture={leaveFocus}>
      <button
        type="button"
        class="mode"
        title={`${label} (${keys[0]})`}
        aria-label={`${label}: ${screen.title}`}
        onClick={() => sendInput({ act: "mode" })}
      >
        <span class="wide-only">{screen.title}</span> <span class="narrow-only">{screen.shortTitle}</span>{" "}
        <Icon name="down" />
      </button>
    </h2>
  );
}

export function PanelDialog({ panel }: { panel: Panel }): JSX.Element {
  const { title, lead, menus, note, list, listHeading, link } = panel;
  return (
    <Dialog title={title} onClose={() => sendInput({ act: "back" })}>
      {lead && <p>{lead}</p>}
      {link && <LinkBox link={linkTo(link)} said={lead} />}
      {/* On a phone the panel is the only way to a size, so the sizes come first. */}
      {menus
        .toSorted((one, other) => Number(other.kind === "links") - Number(one.kind === "links"))
        .filter(({ choices }) => choices.length > 0)
        .map((menu) => (
          <div key={menu.heading} class="setting">
            <Menus menus={[menu]} />
            <small>{menu.choices.find(({ isChosen }) => isChosen)?.detail}</small>
          </div>
        ))}
      {list.length > 0 && (
        <details class="list" open={list.length === 1}>
          <summary>{listHeading}</summary>
          <ul>
            {list.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </details>
      )}
      {note && <p class="quiet">{note}</p>}
    </Dialog>
  );
}
