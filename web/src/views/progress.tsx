/** Progress: the records on each kind of board, and the history. */

import type { JSX } from "preact";
import { send } from "../driver";
import { chooseFiles, exportHistory, importFiles, reviewFile } from "../files";
import type { Listed, Records, Screen } from "../generated/types";
import { complain } from "../notices";
import { t } from "../preferences";
import { backupAdvice, isPersistent } from "../storage/persistence";
import { describe } from "./help";
import { dateText, Menus } from "./menus";
import { Facts, Speech } from "./speech";

/** More would not be told apart on a phone. */
const MOST_TIMES_DRAWN = 200;

export function Progress({ screen, records }: { screen: Screen; records: Records }): JSX.Element {
  const { headings, boards, games } = records;
  return (
    <div class="sheet">
      <Menus menus={screen.menus} />
      <h2>{t("통계", "Statistics")}</h2>
      <div class="cards">
        {boards.map(([[board, ...values], times]) => (
          <article key={board} class="card">
            <h3>{board}</h3>
            <Facts facts={values.map((value, index) => [headings[index + 1] ?? "", value])} />
            {times.length > 1 && <Times times={times.slice(-MOST_TIMES_DRAWN)} />}
          </article>
        ))}
      </div>
      <Speech screen={screen} />
      <h2>{t("전적", "History")}</h2>
      <div class="row">
        <button type="button" onClick={() => chooseFiles(reviewFile)}>
          {t("리플레이 복기", "Review a replay")}
        </button>
        <button type="button" onClick={() => chooseFiles(importFiles)}>
          {t("가져오기", "Import")}
        </button>
        <button type="button" onClick={() => exportHistory().catch(complain)}>
          {t("내보내기", "Export")}
        </button>
      </div>
      {games.length > 0 && !isPersistent && <p class="quiet">{backupAdvice()}</p>}
      <p class="quiet mouse-only">
        {t(
          "어느 화면에든 리플레이 파일을 끌어다 놓으면 복기합니다.",
          "Drop a replay file anywhere on the page to review it.",
        )}
      </p>
      <ul class="games">{games.map(drawGame)}</ul>
      {screen.actions.includes("more") && (
        <button type="button" onClick={() => send({ act: "more" })}>
          {describe("more").label}
        </button>
      )}
    </div>
  );
}

function drawGame({ command, date, board, result, isWon, time, remark }: Listed): JSX.Element {
  return (
    <li>
      <button type="button" onClick={() => send(command)}>
        <span>
          <b>{board}</b>
          <small>{[dateText(date), remark].filter(Boolean).join(" · ")}</small>
        </span>
        <span>
          <b class={isWon ? "won" : ""}>{result}</b>
          <small>{time}</small>
        </span>
      </button>
    </li>
  );
}

function Times({ times }: { times: number[] }): JSX.Element {
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  const points = times.map((time, index) => `${index},${0.95 - (0.9 * (time - fastest)) / (slowest - fastest || 1)}`);
  return (
    <figure>
      <svg class="times" viewBox={`0 0 ${times.length - 1} 1`} preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points.join(" ")} />
      </svg>
      <figcaption>{t("최근 승리의 시간, 오래된 순", "Times of your latest wins, oldest first")}</figcaption>
    </figure>
  );
}
