import { ask } from "../coach";
import { button, type Child, fill, h, svg } from "../dom";
import { chooseFiles, exportHistory, importFiles, imports, reviewFile } from "../files";
import type { Game } from "../game";
import { complain } from "../notices";
import { preference, t } from "../preferences";
import { allGames, allMisses, replayOf } from "../storage/history";
import { backupAdvice, isPersistent } from "../storage/persistence";
import { adopt, waiting } from "../storage/playing";
import { facts, quiet, row, type View } from "./parts";
import { openReview } from "./review";

const PAGE = 30;

function progress(times: number[]): Child {
  const shown = times.slice(-200);
  if (shown.length < 2) return undefined;
  const [fastest, slowest] = [Math.min(...shown), Math.max(...shown)];
  const points = shown
    .map((time, index) => `${index},${0.95 - (0.9 * (time - fastest)) / (slowest - fastest || 1)}`)
    .join(" ");
  const label = t("최근 승리의 시간, 오래된 순", "Times of your latest wins, oldest first");
  return h(
    "figure",
    {},
    svg(
      "svg",
      { class: "progress", viewBox: `0 0 ${shown.length - 1} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
      svg("polyline", { points }),
    ),
    h("figcaption", {}, label),
  );
}

export const historyView: View = async (page, signal) => {
  imports.addEventListener("change", () => void historyView(page, signal), { once: true, signal });
  const [games, misses, unfinished, isSafe] = await Promise.all([allGames(), allMisses(), waiting(), isPersistent()]);
  const goOn = (game: Game) => (): void => void adopt(game).then(() => location.assign(`#${game.name}`));
  const overview = await ask({ type: "overview", games, misses }, signal);
  const dates = new Intl.DateTimeFormat(preference("lang"), { dateStyle: "medium", timeStyle: "short" });
  const cards = overview.stats.map(([[board, ...values], times]) =>
    h(
      "article",
      { class: "card" },
      h("h3", {}, board),
      facts(values.map((value, index) => [overview.headings[index + 1] ?? "", value])),
      progress(times),
    ),
  );
  const list = h("ul", { class: "games" });
  const more = button(t("더 보기", "Show more"), listMore);

  function listMore(): void {
    const end = games.length - list.children.length;
    const next = overview.games.slice(Math.max(0, end - PAGE), end).reverse();
    for (const [{ id, started, won }, [board, result, time, remark]] of next) {
      const entry = button("", () => void replayOf(id).then((replay) => replay && openReview(replay)));
      const details = [started > 0 && started < 8e15 && dates.format(started), remark].filter(Boolean).join(" · ");
      entry.append(
        h("span", {}, h("b", {}, board), h("small", {}, details)),
        h("span", {}, h("b", { class: won ? "won" : "" }, result), h("small", {}, time)),
      );
      list.append(h("li", {}, entry));
    }
    more.hidden = list.children.length === games.length;
  }

  const files = row(
    button(t("리플레이 복기", "Review a replay"), () => chooseFiles(reviewFile)),
    button(t("가져오기", "Import"), () => chooseFiles(importFiles)),
    games.length + misses.length > 0 && button(t("내보내기", "Export"), () => void exportHistory().catch(complain)),
  );
  listMore();
  fill(
    page,
    h(
      "div",
      { class: "sheet" },
      unfinished.length > 0 && h("h2", {}, t("이어 하기", "Continue")),
      unfinished.length > 0 && row(...unfinished.map((game) => button(game.frame.title, goOn(game)))),
      h("h2", {}, t("통계", "Statistics")),
      cards.length > 0
        ? h("div", { class: "cards" }, ...cards)
        : quiet(
            t(
              "게임을 끝내면 통계가 생깁니다. 가져온 게임은 세지 않습니다.",
              "Finish a game, and its figures will be here. Imported games do not count.",
            ),
          ),
      overview.mostMissed && h("p", {}, overview.mostMissed),
      h("h2", {}, t("기록", "History")),
      files,
      games.length > 0 && !isSafe && quiet(backupAdvice()),
      quiet(
        t(
          "어느 화면에든 리플레이 파일을 끌어다 놓으면 복기합니다.",
          "Drop a replay file anywhere on the page to review it.",
        ),
      ),
      list,
      more,
    ),
  );
};
