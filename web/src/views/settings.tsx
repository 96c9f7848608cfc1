/** How the page looks, and how it takes clicks, taps and keys. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adoptPicture, removePicture } from "../boards/picture";
import { chooseFiles } from "../choosing";
import { labels, setOption } from "../driver";
import type { Screen } from "../generated/types";
import { sentenceFor } from "../notices";
import { type Preference, prefer, preference, t } from "../preferences";
import { recall } from "../storage/local";
import { Dialog, showDialog } from "./dialog";
import { KeyEditor } from "./key-editor";
import { Picker, Toggle } from "./menus";

/** `values` are each with their label. */
function pick(name: Preference, label: string, values: [string, string][]): JSX.Element {
  const option = ([value, label]: [string, string]) => ({
    label,
    isChosen: value === preference(name),
    choose: () => prefer(name, value),
  });
  return <Picker label={label} options={values.map(option)} />;
}

function toggle(name: Preference, label: string): JSX.Element {
  const isOn = preference(name) === "on";
  return <Toggle label={label} isChosen={isOn} choose={() => prefer(name, isOn ? "off" : "on")} />;
}

function OfMines(): JSX.Element {
  const pixels = ["16", "24", "32", "48"].map((side): [string, string] => [side, side]);
  const holds = [200, 350, 500, 800].map((hold): [string, string] => [
    String(hold),
    t(`${hold / 1000}초`, `${hold / 1000} s`),
  ]);
  return (
    <section class="setting">
      <h3>{t("지뢰찾기", "Minesweeper")}</h3>
      {pick("cellSize", t("칸 크기 (픽셀)", "Cell size, in pixels"), [["fit", t("맞춤", "Fit")], ...pixels])}
      <div class="touch-only">{pick("longPress", t("길게 누르는 시간", "A long press"), holds)}</div>
      <div>
        {labels().options.map(([name, label]) => {
          const isOn = recall(name) === "true";
          return <Toggle key={name} label={label} isChosen={isOn} choose={() => setOption(name, String(!isOn))} />;
        })}
        <div class="mouse-only">{toggle("keysAtPointer", t("포인터 위치에 키 적용", "Keys act at the pointer"))}</div>
      </div>
    </section>
  );
}

function OfSlide(): JSX.Element {
  const [problem, setProblem] = useState("");
  const hasPicture = preference("picture") !== "";
  const schemes: [string, string, string][] = [
    [
      "fringes",
      t("층별", "Fringes"),
      t("함께 맞추는 행과 열이 같은 색입니다.", "A row and the column solved with it share a colour."),
    ],
    [
      "rows",
      t("행별", "Rows"),
      t("같은 행에 갈 타일이 같은 색입니다.", "Tiles that belong in one row share a colour."),
    ],
    [
      "halves",
      t("반씩", "Halves"),
      t("판을 거듭 반으로 나누어 색을 칠합니다.", "The board is halved again and again, a colour to each part."),
    ],
    ["none", t("없음", "None"), ""],
  ];
  if (hasPicture)
    schemes.push([
      "picture",
      t("그림", "Picture"),
      t("그림은 이 기기 밖으로 나가지 않습니다.", "Your picture never leaves this device."),
    ]);
  const take = async ([file]: File[]): Promise<void> => {
    if (file) setProblem(await adoptPicture(file).then(() => "", sentenceFor));
  };
  return (
    <section class="setting">
      <h3>{t("숫자퍼즐", "Sliding puzzle")}</h3>
      {pick(
        "tileColours",
        t("타일 색", "Tile colours"),
        schemes.map(([value, label]) => [value, label]),
      )}
      <small>{schemes.find(([value]) => value === preference("tileColours"))?.[2]}</small>
      <div class="row">
        <button type="button" onClick={() => chooseFiles(take, "image/*")}>
          {t("내 그림 쓰기", "Use my picture")}
        </button>
        {hasPicture && (
          <button type="button" onClick={removePicture}>
            {t("그림 지우기", "Remove it")}
          </button>
        )}
      </div>
      <p class="problem" aria-live="polite">
        {problem}
      </p>
      <div class="mouse-only">{toggle("hover", t("마우스를 올려 밀기", "Hover to slide"))}</div>
    </section>
  );
}

function Settings({ screen }: { screen: Screen }): JSX.Element {
  const games = [<OfMines key="mines" />, <OfSlide key="slide" />];
  return (
    <Dialog title={t("설정", "Settings")}>
      <div class="setting">
        {pick("theme", t("테마", "Theme"), [
          ["light", t("밝게", "Light")],
          ["dark", t("어둡게", "Dark")],
          ["classic", t("클래식", "Classic")],
        ])}
      </div>
      {screen.isSliding ? games.reverse() : games}
      <KeyEditor />
    </Dialog>
  );
}

export function showSettings(): void {
  showDialog((screen) => <Settings screen={screen} />);
}
