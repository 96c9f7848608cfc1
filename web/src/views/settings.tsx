/** How the page looks, and how it takes clicks, taps and keys. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adoptPicture, pictureStamp, removePicture } from "../boards/picture";
import { chooseFiles } from "../choosing";
import { labels, setting } from "../driver";
import type { Screen, Setting } from "../generated/types";
import { language, t } from "../language";
import { sentenceFor } from "../notices";
import { choose, isOn, theme } from "../settings";
import { Dialog, showDialog } from "./dialog";
import { showHelp } from "./help";
import { KeyEditor } from "./key-editor";
import { Picker, Toggle } from "./menus";

function labelsOf(name: Setting): { label: string; choices: [string, string][] } {
  return labels().settings.find((own) => own.name === name) ?? { label: "", choices: [] };
}

/** `without` is a choice that is not offered. */
function pick(name: Setting, without = "", chosen = setting(name)): JSX.Element {
  const { label, choices } = labelsOf(name);
  const option = ([value, label]: [string, string]) => ({
    label,
    isChosen: value === chosen,
    choose: () => choose(name, value),
  });
  return <Picker label={label} options={choices.filter(([value]) => value !== without).map(option)} />;
}

function toggle(name: Setting): JSX.Element {
  return (
    <Toggle
      key={name}
      label={labelsOf(name).label}
      isChosen={isOn(name)}
      choose={() => choose(name, String(!isOn(name)))}
    />
  );
}

function OfMines(): JSX.Element {
  const switches: Setting[] = ["question_marks", "no_flags", "easy_flags", "chord_by_both", "live_rate"];
  return (
    <section class="setting">
      <h3>{t("minesweeper")}</h3>
      {pick("cell_pixels")}
      <div class="touch-only">{pick("long_press")}</div>
      <div>
        {switches.map(toggle)}
        <div class="mouse-only">{toggle("keys_at_pointer")}</div>
      </div>
    </section>
  );
}

function OfSlide(): JSX.Element {
  const [problem, setProblem] = useState("");
  const hasPicture = pictureStamp() !== "";
  const meanings: Record<string, string> = {
    fringe: t("row-column-solved-share"),
    rows: t("tiles-belong-one-row"),
    halves: t("board-halved-again-again"),
    picture: t("picture-never-leaves-device"),
  };
  const take = async ([file]: File[]): Promise<void> => {
    if (file) setProblem(await adoptPicture(file).then(() => "", sentenceFor));
  };
  return (
    <section class="setting">
      <h3>{t("sliding-puzzle")}</h3>
      {pick("tile_colours", hasPicture ? "" : "picture")}
      <small>{meanings[setting("tile_colours")]}</small>
      <div class="row">
        <button type="button" onClick={() => chooseFiles(take, "image/*")}>
          {t("use-my-picture")}
        </button>
        {hasPicture && (
          <button type="button" onClick={removePicture}>
            {t("remove-it")}
          </button>
        )}
      </div>
      <p class="problem" aria-live="polite">
        {problem}
      </p>
      <div class="mouse-only">{toggle("hover")}</div>
      {toggle("hundredths")}
    </section>
  );
}

function Settings({ screen }: { screen: Screen }): JSX.Element {
  const games = [<OfMines key="mines" />, <OfSlide key="slide" />];
  return (
    <Dialog title={t("settings")}>
      <div class="setting">
        <div class="narrow-only">{pick("language", "auto", language)}</div>
        {pick("theme", "auto", theme())}
        <div>
          {toggle("sound")}
          {toggle("no_motion")}
        </div>
        <button type="button" class="narrow-only" onClick={showHelp}>
          {t("help")}
        </button>
      </div>
      {screen.isSliding ? games.reverse() : games}
      <KeyEditor />
    </Dialog>
  );
}

export function showSettings(): void {
  showDialog((screen) => <Settings screen={screen} />);
}
