/** Learn's cards: the one thing to do next, and the path of lessons. */

import type { JSX } from "preact";
import { send } from "../driver";
import type { Card, Choice, Menu } from "../generated/types";
import { t } from "../language";
import { Icon } from "./icons";

/** The lesson's own board, small. */
function Thumbnail({ card: { picture, marked } }: { card: Card }): JSX.Element {
  const { width, height } = picture;
  const ofMines = (symbol: string, cell: number): JSX.Element => (
    <i class={marked.includes(cell) ? "marked" : undefined} data-shows={symbol}>
      {symbol.replace(/[^1-8F]/, "").replace("F", "⚑")}
    </i>
  );
  const ofSlide = (bands: number[], tile: number): JSX.Element =>
    tile ? <i data-band={(bands[tile - 1] ?? 0) % 6}>{tile}</i> : <i data-shows="0" />;
  return (
    <span class="thumbnail" aria-hidden="true" style={{ "--columns": width, "--side": Math.max(width, height) }}>
      {picture.game === "mines"
        ? [...picture.cells].map(ofMines)
        : picture.tiles.map((tile) => ofSlide(picture.fringes, tile))}
    </span>
  );
}

function LessonCard({ choice, isNext }: { choice: Choice; isNext: boolean }): JSX.Element {
  const { label, detail, card, command, isChosen } = choice;
  const puzzles = !isNext && card?.puzzles;
  return (
    <li class={card?.isDone ? "done" : undefined} aria-current={isChosen && "step"}>
      <button type="button" class={isNext ? "primary" : undefined} onClick={() => send(command)}>
        {card && <Thumbnail card={card} />}
        <span>
          {label}
          {card?.isDone && (
            <span class="tick" role="img" aria-label={t("lesson-done")}>
              <Icon name="done" />
            </span>
          )}
          {(isNext || card?.isDone) && <small>{detail}</small>}
        </span>
      </button>
      {puzzles && (
        <button
          type="button"
          class="puzzles"
          aria-label={`${puzzles.label}: ${label} ${card.mastery?.figures ?? ""}`}
          onClick={() => send(puzzles.command)}
        >
          {puzzles.label}
          {card.mastery && (
            <small class="mastery" style={{ "--length": card.mastery.length }}>
              {card.mastery.label}
            </small>
          )}
        </button>
      )}
    </li>
  );
}

export function Path({ menu: { kind, heading, choices } }: { menu: Menu }): JSX.Element {
  return (
    <section class={`cards-of ${kind}`}>
      {heading && <h2>{heading}</h2>}
      <ol>
        {choices.map((choice) => (
          <LessonCard key={choice.label} choice={choice} isNext={kind === "next"} />
        ))}
      </ol>
    </section>
  );
}
