import { Board } from "../boards/board";
import { onKey } from "../boards/keys";
import { ask, Latest } from "../coach";
import { button, choices, field, fill, h } from "../dom";
import { catalogue } from "../game";
import type { Command, GameName, Picture } from "../generated/types";
import { t } from "../preferences";
import { recall, remember } from "../storage/local";
import { layout, paragraphs, quiet, row, speech, thinking, type View } from "./parts";

/** What is on the board lasts as long as the tab. */
function draft(part: "game" | "count" | GameName): string {
  const example = {
    game: "mines",
    count: "10",
    mines: ".........\n.11223...\n.10001221\n110000000\n000000000\n000000111\n1100012..\n.21001...\n..1001...",
    slide: "13 0 4 11\n2 5 1 3\n6 15 8 14\n9 10 12 7",
  };
  return recall(`analysis.${part}`, true) ?? example[part];
}

function written(picture: Picture): string {
  const cells = picture.game === "mines" ? [...picture.cells] : picture.tiles;
  return Array.from({ length: picture.height }, (_, row) =>
    cells.slice(row * picture.width, (row + 1) * picture.width).join(picture.game === "mines" ? "" : " "),
  ).join("\n");
}

export const analysisView: View = (page, signal) => {
  const [board, words, current] = [new Board(paint, true), speech(), new Latest(signal)];
  const [text, mines] = [
    h("textarea", { rows: "6", spellcheck: "false", wrap: "off" }),
    h("input", { inputmode: "numeric", value: draft("count") }),
  ];
  const minesField = field(t("지뢰 수", "Mines"), mines);
  const howToSwap = quiet(t("두 칸을 차례로 누르면 자리가 바뀝니다.", "Choose two cells, and they change places."));
  let [brush, picked] = ["1", -1];
  let game: GameName = draft("game") === "slide" ? "slide" : "mines";
  let picture: Picture | undefined;
  const brushes: [string, string][] = [
    ["■", "."],
    ["⚑", "F"],
    ...[..."012345678"].map((digit): [string, string] => [digit, digit]),
  ];
  const palette = choices(t("그릴 것", "Paint with"), brushes, brush, (chosen) => {
    brush = chosen;
  });
  palette.classList.add("palette");
  palette.children[0]?.setAttribute("aria-label", t("닫힌 칸", "Covered"));
  palette.children[1]?.setAttribute("aria-label", t("깃발", "Flag"));

  async function analyse(): Promise<void> {
    for (const [part, value] of Object.entries({ game, count: mines.value, [game]: text.value }))
      remember(`analysis.${part}`, value, true);
    fill(words, thinking());
    try {
      const found = await ask({ type: "analyse", game, text: text.value, mines: mines.value }, current.renew());
      picture = found.picture;
      mines.disabled = found.statedMines !== null;
      if (mines.disabled) mines.value = String(found.statedMines);
      board.draw(picture, { lights: found.remark.lights, risks: found.risks });
      fill(words, ...paragraphs(found.remark.sentences), found.risks?.elsewhere && quiet(found.risks.elsewhere));
    } catch (error) {
      fill(words, h("p", { class: "problem" }, String(error)));
    }
  }

  function paint(command: Command): void {
    if (!picture || !("cell" in command) || command.cell === null) return;
    const { cell } = command;
    if (picture.game === "mines") {
      const symbol = command.type === "flag" ? "F" : brush;
      picture = {
        ...picture,
        cells:
          picture.cells.slice(0, cell) +
          (picture.cells[cell] === symbol ? "." : symbol) +
          picture.cells.slice(cell + 1),
      };
    } else if (picked < 0) {
      picked = cell;
      board.draw(picture, { lights: [[cell, "played"]] });
      return;
    } else {
      picture = {
        ...picture,
        tiles: picture.tiles.with(cell, picture.tiles[picked] ?? 0).with(picked, picture.tiles[cell] ?? 0),
      };
      picked = -1;
    }
    board.draw(picture);
    text.value = written(picture);
    void analyse();
  }

  function choose(chosen: GameName): void {
    [game, text.value, picture, picked] = [chosen, draft(chosen), undefined, -1];
    board.clear();
    blanks.hidden = game !== "mines";
    [palette.hidden, minesField.hidden, howToSwap.hidden] = [game !== "mines", game !== "mines", game === "mines"];
    void analyse();
  }

  const games = choices<GameName>(
    t("게임", "Game"),
    [
      [t("지뢰찾기", "Minesweeper"), "mines"],
      [t("숫자퍼즐", "Sliding puzzle"), "slide"],
    ],
    game,
    choose,
  );
  const blank = ([name, size, count]: [string, string, number]): HTMLElement =>
    button(name, () => {
      const [width = 0, height = 0] = size.split("x").map(Number);
      [text.value, mines.value] = [
        written({ game: "mines", width, height, cells: ".".repeat(width * height) }),
        String(count),
      ];
      void analyse();
    });
  const blanks = h(
    "div",
    { class: "field" },
    h("span", {}, t("빈 판에서 시작", "Start from an empty board")),
    row(...catalogue().levels.map(blank)),
  );
  const form = h(
    "div",
    { class: "options column" },
    minesField,
    field(t("판을 붙여 넣거나 고치기", "Paste or edit a position"), text),
    blanks,
  );
  form.addEventListener("input", () => void analyse());
  fill(
    page,
    layout(
      [h("div", { class: "picker" }, games), board.element, h("div", { class: "picker" }, palette, howToSwap)],
      [words, form],
    ),
  );
  onKey(signal, (event) => board.press(event));
  choose(game);
};
