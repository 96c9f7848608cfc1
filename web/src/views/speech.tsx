/** What the coach says. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sendInput } from "../driver";
import type { Fact, Screen, Words } from "../generated/types";
import { t } from "../language";
import { isFlagging, isOn, isTouch } from "../settings";
import { describe } from "./help";

/** Where a kind of words is not styled under its own name. */
const CLASSES: Record<string, string> = { notice: "news", spoken: "unseen" };

/** Only the newest browsers can be asked to announce something. */
type Announcer = HTMLDivElement & { ariaNotify?: (text: string) => void };

/** `words` are the screen's own, unless only some of those are wanted. */
export function Speech({ screen, words = screen.words }: { screen: Screen; words?: Words[] }): JSX.Element {
  // A screen reader could not keep up with a game that plays by itself, or with a count of games.
  const isPlaying = screen.switchedOn.includes("watch") || screen.switchedOn.includes("show");
  const live = isPlaying || screen.records ? "off" : "polite";
  const region = useRef<Announcer>(null);
  // A live region announces its changes, but not the words that it comes with, such as a lesson's task.
  useEffect(() => {
    const lines = [...(region.current?.querySelectorAll(":scope > :is(h2, p)") ?? [])];
    const said = lines.map(({ textContent }) => textContent).join(" ");
    if (said && live === "polite") region.current?.ariaNotify?.(said);
  }, []);
  return (
    <div class="speech" role="status" aria-atomic="false" aria-live={live} ref={region}>
      {words.map((one) => drawWords(one, screen))}{" "}
    </div>
  );
}

export function drawWords(words: Words, screen: Screen): JSX.Element {
  if (words === "thinking") return <p class="quiet thinking">{t("thinking")}</p>;
  if (words === "controls") return <p class="quiet">{howToPlay(screen)}</p>;
  if ("facts" in words) return <Facts facts={words.facts} />;
  if ("table" in words) return <Table rows={words.table} />;
  if ("won" in words) return <h2 class="won">{words.won}</h2>;
  if ("lost" in words) return <h2 class="lost">{words.lost}</h2>;
  if ("offer" in words)
    return (
      <button
        type="button"
        key={words.offer[0]}
        class={words.offer[0] === screen.primary ? "primary" : undefined}
        aria-expanded={words.offer[0] === "details" ? screen.switchedOn.includes("details") : undefined}
        onClick={() => sendInput({ act: words.offer[0] })}
      >
        {words.offer[1]}
      </button>
    );
  const [[style, sentence] = ["", ""]] = Object.entries<string>(words);

  return <p class={CLASSES[style] ?? style}>{screen.stage?.letters.length ? withBadges(sentence) : sentence}</p>;
}

/** A letter in brackets names the cell that has that badge on the board. An ending or a stop stays on its line. */
function withBadges(sentence: string): (string | JSX.Element)[] {
  const badged = (part: string): JSX.Element => (
    <span class="unbroken">
      <b class="badge">{part[1]}</b>
      {part.slice(3)}
    </span>
  );
  return sentence.split(/(\[[A-Z]\][^\s[]{0,2})/).map((part, index) => (index % 2 ? badged(part) : part));
}

/** Its figures change with the clock, which a screen reader must not follow. A row of one cell is a note. */
function Table({ rows: [headings = [], ...rows] }: { rows: string[][] }): JSX.Element {
  const draw = (cells: string[]): JSX.Element => (
    <tr>
      {cells.length > 1 ? (
        cells.map((cell) => <td>{cell}</td>)
      ) : (
        <td class="note" colSpan={headings.length}>
          {cells}
        </td>
      )}
    </tr>
  );
  return (
    <table class="solves" aria-live="off">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(draw)}</tbody>
    </table>
  );
}

export function Facts({ facts }: { facts: Fact[] }): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(({ label, value, meaning }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          {meaning && <dd class="meaning">{meaning}</dd>}
        </div>
      ))}
    </dl>
  );
}

export function howToPlay({ stage }: Screen): string {
  return stage?.picture.game === "slide" ? howToSlide() : howToOpen();
}

function howToOpen(): string {
  const [open = "", flag = ""] = [describe("open").keys[0], describe("flag").keys[0]];
  if (document.documentElement.classList.contains("keyed")) return t("arrows-move-opens-flags", { open, flag });
  if (!isTouch()) return t("click-open-right-click");
  return isFlagging() ? t("tap-flag-hold-open") : t("tap-open-hold-flag");
}

function howToSlide(): string {
  if (isTouch()) return t("tap-tile-swipe");
  return isOn("hover") ? t("rest-pointer-blank-click") : t("click-tile-use-arrow");
}
