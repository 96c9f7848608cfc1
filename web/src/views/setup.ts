/** Choosing a board. */

import { button, choices, field, h, setPressed } from "../dom";
import { catalogue } from "../game";
import type { Frame, GameName, Setup } from "../generated/types";
import { prefer, preference, t } from "../preferences";
import { showDialog } from "./parts";

/** Starts a game, or gives the reason why not. */
type Start = (setup: Setup) => string | undefined;

function setupOf(game: GameName, size: string, mines: string, seed = ""): Setup {
  return game === "mines"
    ? { type: game, size, mines, seed, noGuess: preference("noGuess") === "on" }
    : { type: game, size, seed };
}

function presets(game: GameName): [string, string, number][] {
  return game === "mines" ? catalogue().levels : ["3x3", "4x4", "5x5"].map((size) => [size, size, 0]);
}

export function usualSetup(game: GameName): Setup {
  const [, size = "", mines = 0] = presets(game)[game === "mines" ? 0 : 1] ?? [];
  return setupOf(game, size, String(mines));
}

export function sameKind({ picture, mines }: Frame): Setup {
  return setupOf(picture.game, `${picture.width}x${picture.height}`, String(mines));
}

function askForSize({ picture, mines: count }: Frame, start: Start): void {
  const input = (value: number | string): HTMLInputElement =>
    h("input", { value: String(value), inputmode: "numeric", autocomplete: "off" });
  const [width, height, mines, seed] = [input(picture.width), input(picture.height), input(count), input("")];
  const fields = [
    field(t("너비", "Width"), width),
    field(t("높이", "Height"), height),
    picture.game === "mines" && field(t("지뢰", "Mines"), mines),
  ];
  const run = (): string | undefined =>
    start(setupOf(picture.game, `${width.value}x${height.value}`, mines.value, seed.value));
  showDialog(
    t("크기 직접 정하기", "A board of your own"),
    [h("div", { class: "fields" }, ...fields), field(t("시드 (선택)", "Seed (optional)"), seed)],
    { label: t("시작", "Start"), run },
  );
}

export function boardPicker(frame: Frame, start: Start): HTMLElement {
  const { game, width, height } = frame.picture;
  const isCurrent = ([, size, mines]: [string, string, number]): boolean =>
    !frame.isDaily && size === `${width}x${height}` && mines === frame.mines;
  const options = presets(game).map((preset) =>
    setPressed(
      button(preset[0], () => start(setupOf(game, preset[1], String(preset[2])))),
      isCurrent(preset),
    ),
  );
  const daily = setPressed(
    button(t("오늘", "Daily"), () => start({ type: "daily", game })),
    frame.isDaily,
  );
  const custom = setPressed(
    button(t("직접 설정", "Custom"), () => askForSize(frame, start)),
    !frame.isDaily && !presets(game).some(isCurrent),
  );
  return h("div", { class: "choices", role: "group", "aria-label": t("판", "Board") }, ...options, daily, custom);
}

function toggle(label: string, name: "noGuess" | "hover", changed: () => void): HTMLElement {
  const box = h("input", { type: "checkbox" });
  box.checked = preference(name) === "on";
  box.addEventListener("change", () => {
    prefer(name, box.checked ? "on" : "off");
    changed();
  });
  return h("label", { class: `toggle ${name}` }, box, label);
}

export function options(current: () => Frame, start: Start, redraw: () => void): HTMLElement {
  // A game that has begun keeps its board, and the choice holds from the next.
  const dealAgain = (): void => void (current().hasBegun || start(sameKind(current())));
  const recolour = (scheme: string): void => {
    prefer("tileColours", scheme);
    redraw();
  };
  const schemes: [string, string][] = [
    [t("테두리별", "Fringes"), "fringes"],
    [t("행별", "Rows"), "rows"],
    [t("단색", "Plain"), "none"],
  ];
  const own =
    current().picture.game === "mines"
      ? [toggle(t("추측 없는 판", "No guessing"), "noGuess", dealAgain)]
      : [
          choices(t("타일 색", "Tile colours"), schemes, preference("tileColours"), recolour),
          toggle(t("가리켜서 밀기", "Hover to slide"), "hover", redraw),
        ];
  return h("div", { class: "options" }, ...own);
}
