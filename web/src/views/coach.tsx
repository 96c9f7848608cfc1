/** The coach's sheet. Its words scroll, and what the player may press next stays in view under them. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Screen, Words } from "../generated/types";
import { t } from "../language";
import { Corrections, PositionText, Screenshot } from "./analysis";
import { ActionTool } from "./controls";
import { Menus } from "./menus";
import { drawWords, Speech } from "./speech";

function isOfKind(words: Words, ...kinds: string[]): boolean {
  return kinds.includes(typeof words === "string" ? words : (Object.keys(words)[0] ?? ""));
}

/** Details opens the words after it, so it stays among them. */
function isOffer(words: Words): boolean {
  return typeof words === "object" && "offer" in words && words.offer[0] !== "details";
}

function seenWords({ words }: Screen): Words[] {
  return words.filter((it) => !isOffer(it) && !isOfKind(it, "spoken"));
}

/** Whether the coach has only a word or two of guidance, which needs no sheet. */
export function isBrief(screen: Screen): boolean {
  const isGuidance = (words: Words): boolean => isOfKind(words, "quiet", "controls", "spoken", "table");
  return !screen.stage?.finish && screen.words.every(isGuidance);
}

export function Coach({ screen }: { screen: Screen }): JSX.Element {
  const { menus, editor, actions, tools } = screen;
  const [words, offers] = [screen.words.filter((it) => !isOffer(it)), screen.words.filter(isOffer)];
  const seen = seenWords(screen);
  const hasSteps = actions.includes("stepBack") && !tools.includes("stepBack");
  const hasWelcome = menus.some(({ kind, choices }) => kind === "welcome" && choices.length > 0);
  const isSilent = seen.length + offers.length === 0 && !hasWelcome && !editor;
  const traits = [isSilent && "silent", isBrief(screen) && "brief", hasSteps && offers.length === 0 && "steps-only"];
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [JSON.stringify(seen.find((it) => !isOfKind(it, "table")))]);
  return (
    <section class={["coach", ...traits.filter(Boolean)].join(" ")} aria-label={t("coach")}>
      {/* It scrolls, so the keyboard must be able to reach it. */}
      <div class="words" ref={scroller} tabIndex={isSilent ? undefined : 0}>
        {editor && <Corrections screen={screen} />}
        <Speech screen={screen} words={words} />
        {editor && <Screenshot screen={screen} />}
        {editor && <PositionText editor={editor} />}
        <Menus menus={menus} only={["links"]} />
      </div>
      <Menus menus={menus} only={["welcome"]} />
      {(hasSteps || offers.length > 0) && (
        <div class="offers">
          {hasSteps && <ActionTool action="stepBack" screen={screen} />}
          {hasSteps && <ActionTool action="step" screen={screen} />}
          {offers.map((offer) => drawWords(offer, screen))}
        </div>
      )}
    </section>
  );
}
