/** Progress: the insights on one kind of board, or the history. */

import type { JSX } from "preact";
import { send, sendInput } from "../driver";
import { chooseToImport, chooseToReview, exportHistory } from "../files";
import type { Listed, Records, Screen } from "../generated/types";
import { t } from "../language";
import { complain } from "../notices";
import { backupAdvice, isPersistent } from "../storage/persistence";
import { ChartCard } from "./charts";
import { describe } from "./help";
import { Tool } from "./icons";
import { dateText, Link, Menus } from "./menus";
import { Facts, Speech } from "./speech";

export function Progress({ screen, records }: { screen: Screen; records: Records }): JSX.Element {
  const { menus, actions, route } = screen;
  const isEmpty = records.boards.length + records.games.length === 0;
  const files = <Files canClaim={actions.includes("claim")} />;
  return (
    <div class="sheet">
      <Menus menus={menus} only={["picker"]} />
      <Menus menus={menus} only={["links"]} />
      {route === "history" && files}
      <div class="filters">
        <Menus menus={menus} only={["select"]} />
      </div>
      <Speech screen={screen} />
      {route === "progress" ? <Insights records={records} /> : <Games records={records} />}
      {actions.includes("more") && (
        <button type="button" onClick={() => sendInput({ act: "more" })}>
          {describe("more").label}
        </button>
      )}
      {route === "progress" && files}
      {!isEmpty && !isPersistent && <p class="quiet">{backupAdvice()}</p>}
      <p class="quiet mouse-only">{t("drop-replay-file-anywhere")}</p>
    </div>
  );
}

function Files({ canClaim }: { canClaim: boolean }): JSX.Element {
  return (
    <div class="row files">
      <button type="button" onClick={chooseToImport}>
        {describe("import").label}
      </button>
      <button type="button" onClick={() => exportHistory().catch(complain)}>
        {t("export")}
      </button>
      <button type="button" onClick={chooseToReview}>
        {t("review-a-replay")}
      </button>
      {canClaim && (
        <button type="button" onClick={() => sendInput({ act: "claim" })}>
          {describe("claim").label}
        </button>
      )}
    </div>
  );
}

function Board({ records: { headings, boards, focus } }: { records: Records }): JSX.Element | undefined {
  const facts = boards[focus]?.map((value, column) => ({ label: "", meaning: "", ...headings[column], value }));
  return (
    facts && (
      <article class="card">
        <Facts facts={facts.slice(1)} />
      </article>
    )
  );
}

function Insights({ records }: { records: Records }): JSX.Element {
  const { advice, charts } = records;
  return (
    <>
      {advice.length > 0 && (
        <section class="links advice">
          <h2>{t("advice")}</h2>
          {advice.map((choice) => (
            <Link key={choice.label} choice={choice} />
          ))}
        </section>
      )}
      <Board records={records} />
      <div class="cards">
        {charts.map((chart) => (
          <ChartCard key={chart.title} chart={chart} />
        ))}
      </div>
    </>
  );
}

function Games({ records: { games, headings } }: { records: Records }): JSX.Element {
  const meanings = headings.filter(({ meaning }) => meaning).map(({ label, meaning }) => `${label}: ${meaning}`);
  return (
    <>
      <ul class="games">{games.map(drawGame)}</ul>
      {games.length > 0 && <small>{meanings.join(" · ")}</small>}
    </>
  );
}

function drawGame({ command, removal, unclaiming, date, cells, isWon }: Listed): JSX.Element {
  const [board, result, time, bbbv, rate, efficiency, player] = cells;
  const line = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" · ");
  if (!removal)
    return (
      <li class="removed">
        <p role="status">{t("game-removed", { game: line(board, time) })}</p>
        <button type="button" onClick={({ detail }) => detail < 2 && send(command)}>
          {t("bring-it-back")}
        </button>
      </li>
    );
  return (
    <li>
      <button type="button" onClick={() => send(command)}>
        <b>{board}</b>
        <b class={isWon ? "won" : ""}>
          {result} {time}
        </b>
        <small>{line(bbbv && `3BV ${bbbv}`, rate && `${rate}/s`, efficiency)}</small>
        <small>{line(dateText(date), player)}</small>
      </button>
      {unclaiming && (
        <button type="button" class="unclaim" onClick={() => send(unclaiming)}>
          {describe("unclaim").label}
        </button>
      )}
      <Tool icon="remove" label={describe("remove").label} look="bare" onClick={() => send(removal)} />
    </li>
  );
}
