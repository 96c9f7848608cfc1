/** What the coach says. */

import type { JSX } from "preact";
import { send } from "../driver";
import type { Screen, Words } from "../generated/types";
import { isFlagging, isTouch, preference, t } from "../preferences";
import { describe } from "./help";

/** Where a kind of words is not styled under its own name. */
const CLASSES: Record<string, string> = { notice: "news", spoken: "unseen" };

/** `words` are the screen's own, unless only some of those are wanted. */
export function Speech({ screen, words = screen.words }: { screen: Screen; words?: Words[] }): JSX.Element {
  // A screen reader could not keep up with a game that plays by itself, or with a count of games.
  const isPlaying = screen.switchedOn.includes("watch") || screen.switchedOn.includes("show");
  return (
    <div class="speech" role="status" aria-atomic="false" aria-live={isPlaying || screen.records ? "off" : "polite"}>
      {words.map((one) => draw(one, screen))}
    </div>
  );
}

function isOffer(words: Words): boolean {
  return typeof words === "object" && "offer" in words;
}

/** A review's buttons stand apart from its words, so that they do not move as the moves go by. */
export function splitReview(screen: Screen): { lead: Words[]; after: JSX.Element } {
  const first = screen.words.findIndex(isOffer);
  const [lead, rest] = first < 0 ? [screen.words, []] : [screen.words.slice(0, first), screen.words.slice(first)];
  const figures = rest.filter((words) => !isOffer(words));
  const after = (
    <>
      <div class="row onward">{rest.filter(isOffer).map((words) => draw(words, screen))}</div>
      {figures.length > 0 && <div class="speech">{figures.map((words) => draw(words, screen))}</div>}
    </>
  );
  return { lead, after };
}

function draw(words: Words, screen: Screen): JSX.Element {
  if (words === "thinking") return <p class="quiet thinking">{t("생각하는 중…", "Thinking…")}</p>;
  if (words === "controls") return <p class="quiet">{howToPlay(screen)}</p>;
  if ("facts" in words) return <Facts facts={words.facts} />;
  if ("won" in words) return <h2 class="won">{words.won}</h2>;
  if ("lost" in words) return <h2 class="lost">{words.lost}</h2>;
  if ("offer" in words)
    return (
      <button type="button" onClick={() => send({ act: words.offer[0] })}>
        {words.offer[1]}
      </button>
    );
  const [[style, sentence] = ["", ""]] = Object.entries<string>(words);
  // A cell's row and column stay on one line.
  return <p class={CLASSES[style] ?? style}>{sentence.replaceAll(/(\(\d+,) /g, "$1\u00a0")}</p>;
}

/** Each has a label, a value, and perhaps a meaning. */
export function Facts({ facts }: { facts: string[][] }): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(([label, value, meaning]) => (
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
  const [open, flag] = [describe("open").keys[0], describe("flag").keys[0]];
  if (document.documentElement.classList.contains("keyed"))
    return t(`화살표로 옮깁니다. 열기: ${open}, 깃발: ${flag}`, `The arrows move, ${open} opens, and ${flag} flags.`);
  if (!isTouch()) return t("왼쪽 버튼은 열기, 오른쪽 버튼은 깃발입니다.", "Click to open, and right-click to flag.");
  return isFlagging()
    ? t("누르면 깃발이 꽂히고, 길게 누르면 열립니다.", "Tap to flag, and hold to open.")
    : t("누르면 열리고, 길게 누르면 깃발이 꽂힙니다.", "Tap to open, and hold to flag.");
}

function howToSlide(): string {
  if (isTouch()) return t("타일을 누르거나 손가락으로 쓸어 미세요.", "Tap a tile, or swipe.");
  return preference("hover") === "on"
    ? t(
        "포인터를 빈칸에 잠깐 멈추거나 타일을 누르면, 그때부터 가리키는 타일이 밀립니다.",
        "Rest the pointer on the blank, or click a tile. From then on, tiles slide as you point at them.",
      )
    : t("타일을 누르거나 화살표 키를 쓰세요.", "Click a tile, or use the arrow keys.");
}
