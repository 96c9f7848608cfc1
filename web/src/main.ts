/** The frame of the page, and which view is in it. */

import { button, fill, h } from "./dom";
import { acceptDrops } from "./files";
import { Game } from "./game";
import init from "./generated/engine";
import { type IconName, icon, tool } from "./icons";
import { complain, notices, notify } from "./notices";
import { prefer, preference, t } from "./preferences";
import { adopt } from "./storage/playing";
import { analysisView } from "./views/analysis";
import { historyView } from "./views/history";
import { facts, failure, showDialog, type View } from "./views/parts";
import { playView } from "./views/play";
import { practiceView } from "./views/practice";
import { reviewView } from "./views/review";

const VIEWS = new Map<string, View>([
  ["mines", playView("mines")],
  ["slide", playView("slide")],
  ["practice", practiceView],
  ["analysis", analysisView],
  ["history", historyView],
  ["review", reviewView],
]);

let showing = new AbortController();

function showKeys(): void {
  const keys: [string, string][] = [
    [t("커서 옮기기, 타일 밀기", "Move, or slide"), "← ↑ ↓ → · H J K L"],
    [t("열기, 주변 열기", "Open, or chord"), "Enter · Space"],
    [t("깃발", "Flag"), "F"],
    [t("힌트", "Hint"), "I"],
    [t("확률", "Odds"), "O"],
    [t("풀이 보기, 한 수씩", "Show me, and step"), "S · ."],
    [t("되돌리기, 다시 두기", "Undo, and redo"), "U · Y"],
    [t("일시 정지", "Pause"), "P"],
    [t("새 게임, 다시 하기", "New game, and retry"), "N · R"],
    [t("판 공유", "Share"), "C"],
    [t("복기", "Review"), "V"],
    [t("복기의 다음 실수", "Next mistake in a review"), "M"],
  ];
  showDialog(t("단축키", "Keys"), [facts(keys)]);
}

function header(current: string): HTMLElement {
  const tabs: [IconName, string][] = [
    ["mines", t("지뢰찾기", "Mines")],
    ["slide", t("숫자퍼즐", "Slide")],
    ["practice", t("연습", "Practice")],
    ["analysis", t("분석", "Analysis")],
    ["history", t("기록", "History")],
  ];
  const links = tabs.map(([name, label]) =>
    h("a", { href: `#${name}`, "aria-current": name === current ? "page" : "false" }, icon(name), label),
  );
  const swapLanguage = (): void => {
    prefer("lang", t("en", "ko"));
    void show();
  };
  const swapTheme = (): void => {
    prefer("theme", preference("theme") === "dark" ? "light" : "dark");
    document.documentElement.dataset.theme = preference("theme");
  };
  const language = button(t("English", "한국어"), swapLanguage, "tool");
  language.lang = t("en", "ko");
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "" }), t("빈칸", "Binkan")),
    h("nav", {}, ...links),
    h(
      "div",
      { class: "switches" },
      tool("help", t("단축키", "Keys"), showKeys, "bare wide-only"),
      language,
      tool("theme", t("테마 바꾸기", "Light or dark"), swapTheme, "bare"),
    ),
  );
}

/** Starts the board of a link, and gives the view to show it in. */
async function followLink(code: string): Promise<string> {
  try {
    const game = Game.start({ type: "code", code: decodeURIComponent(code) });
    await adopt(game);
    return game.name;
  } catch (error) {
    notify(
      `${t("링크의 판을 읽을 수 없습니다.", "The link does not hold a board.")} ${typeof error === "string" ? error : ""}`,
    );
    return "";
  }
}

async function show(): Promise<void> {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const wanted = location.hash.startsWith("#board=")
    ? await followLink(location.hash.slice("#board=".length))
    : location.hash.slice(1);
  if (signal.aborted) return;
  const name = VIEWS.has(wanted) ? wanted : preference("lastGame");
  const page = h("main");
  history.replaceState(null, "", `#${name}`);
  document.documentElement.lang = preference("lang");
  document.documentElement.dataset.theme = preference("theme");
  fill(document.body, header(name), page, notices);
  try {
    await VIEWS.get(name)?.(page, signal);
  } catch (error) {
    fill(page, h("div", { class: "sheet" }, ...failure(error, show)));
  }
}

async function start(): Promise<void> {
  await init();
  addEventListener("hashchange", show);
  acceptDrops();
  await show();
  // Without a service worker the page still plays, only not offline.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

start().catch((error: unknown) => {
  document.body.append(notices);
  complain(error);
});
