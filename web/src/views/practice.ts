import { Board } from "../boards/board";
import { onKey, perform } from "../boards/keys";
import { ask, Latest } from "../coach";
import { choices, field, fill, h } from "../dom";
import { catalogue, randomSeed } from "../game";
import type { Command, Light, Posed } from "../generated/types";
import { tool } from "../icons";
import { complain } from "../notices";
import { t } from "../preferences";
import { noteAnswer, unsolvedExercises } from "../storage/history";
import { failure, layout, paragraphs, speech, thinking, type View } from "./parts";

/** It outlasts the view, which is built again when the language changes. */
const sitting = { course: "mistakes", level: 0, right: 0, all: 0 };

export const practiceView: View = async (page, signal) => {
  const { levels, techniques } = catalogue();
  const mistakes = await unsolvedExercises();
  if (signal.aborted) return;
  const [board, words, score, current] = [
    new Board((command) => void answer(command).catch(complain), true),
    speech(),
    h("span", { class: "gauge" }),
    new Latest(signal),
  ];
  const own = h("option", { value: "mistakes" });
  const others: [string, string][] = [
    ...techniques,
    ["slide", t("숫자퍼즐: 최선의 한 수", "Sliding: a shortest move")],
  ];
  const course = h("select", {}, own, ...others.map(([value, name]) => h("option", { value }, name)));
  course.value = sitting.course;
  const drawScore = (): void => fill(score, sitting.all > 0 && `${sitting.right} / ${sitting.all}`);
  let posed: Posed | undefined;

  async function pose(): Promise<void> {
    const asking = current.renew();
    posed = undefined;
    own.textContent = t(`내 실수 (${mistakes.length})`, `Your mistakes (${mistakes.length})`);
    own.disabled = mistakes.length === 0;
    if (own.selected && own.disabled) course.value = "1-1";
    const exercise = own.selected ? mistakes.shift() : undefined;
    // It comes round again unless it is answered rightly.
    if (exercise) mistakes.push(exercise);
    fill(words, thinking());
    posed = await ask(
      exercise
        ? { type: "pose", exercise }
        : {
            type: "fresh",
            technique: course.value === "slide" ? null : course.value,
            level: sitting.level,
            seed: randomSeed(),
          },
      asking,
    );
    board.draw(posed.picture, { isNew: true });
    if (document.activeElement !== course || !course.matches(":focus-visible")) board.focus();
    fill(words, ...paragraphs([posed.task]));
  }

  async function answer(command: Command): Promise<void> {
    if (!posed) return;
    const { exercise, picture } = posed;
    const judgement = await ask({ type: "judge", exercise, command }, current.renew());
    if (!judgement) return;
    posed = undefined;
    sitting.right += Number(judgement.isRight);
    sitting.all += 1;
    if (judgement.isRight && mistakes.at(-1) === exercise) mistakes.pop();
    drawScore();
    const chosen: [number, Light][] =
      "cell" in command && command.cell !== null && !judgement.isRight && picture.game === "mines"
        ? [[command.cell, "played"]]
        : [];
    board.draw(picture, { lights: [...chosen, ...judgement.remark.lights] });
    fill(words, ...paragraphs(judgement.remark.sentences));
    await noteAnswer(exercise, judgement.technique, judgement.isRight);
  }

  const next = (): void => void pose().catch((error) => fill(words, ...failure(error, next)));
  const difficulty = choices(
    t("난이도", "Difficulty"),
    levels.map(([name], index) => [name, index]),
    sitting.level,
    (chosen) => {
      sitting.level = chosen;
      next();
    },
  );
  course.addEventListener("change", () => {
    sitting.course = course.value;
    next();
  });
  drawScore();
  const top = h(
    "div",
    { class: "status" },
    field(t("연습할 것", "Practise"), course),
    h("span", { class: "spring" }),
    score,
  );
  fill(
    page,
    layout(
      [
        h("div", { class: "picker" }, difficulty),
        top,
        board.element,
        h("div", { class: "tools" }, tool("on", t("다음 문제", "Next puzzle"), next, "primary")),
      ],
      [words],
    ),
  );
  onKey(signal, (event) => perform({ KeyN: next }, event) || board.press(event));
  next();
};
