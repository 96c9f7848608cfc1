import { Board } from "../boards/board";
import { onKey, perform } from "../boards/keys";
import { ask, Latest } from "../coach";
import { button, fill, h, setPressed, svg } from "../dom";
import { Game } from "../game";
import type { Reviewed, Risks } from "../generated/types";
import { tool } from "../icons";
import { complain } from "../notices";
import { t } from "../preferences";
import { addExercises } from "../storage/history";
import { recall, remember } from "../storage/local";
import { adopt } from "../storage/playing";
import { facts, layout, paragraphs, quiet, row, speech, thinking, type View } from "./parts";

export function openReview(replay: string): void {
  remember("reviewing", replay, true);
  if (location.hash === "#review") dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = "review";
}

/** A bar for each move. Where there are too many, a bar shows the highest of several. */
function graph({ graph: heights, mistakes }: Reviewed): SVGElement {
  const step = Math.ceil(heights.length / 300);
  const bars: SVGElement[] = [];
  const wrong = new Set(mistakes.map((ply) => ply - (ply % step)));
  for (let ply = 0; ply < heights.length; ply += step) {
    const height = Math.max(wrong.has(ply) ? 0.15 : 0.04, ...heights.slice(ply, ply + step));
    bars.push(
      svg("rect", {
        x: ply + step * 0.08,
        y: 1 - height,
        width: step * 0.84,
        height,
        class: wrong.has(ply) ? "mistake" : "",
      }),
    );
  }
  return svg(
    "svg",
    { viewBox: `0 0 ${Math.max(1, heights.length)} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...bars,
  );
}

export const reviewView: View = async (page, signal) => {
  const replay = recall("reviewing", true);
  if (!replay) return location.replace("#history");
  const game = Game.read(replay);
  const { plies, title, outcome } = game.frame;
  const [board, words, heading, position] = [
    new Board(() => {}, true),
    speech(),
    h("h2", {}, title),
    new Latest(signal),
  ];
  const slider = h("input", {
    type: "range",
    min: "0",
    max: String(plies),
    value: String(plies),
    "aria-label": t("수", "Move"),
  });
  const [chart, count, summary, tools] = [
    h("div", { class: "graph" }, slider),
    h("span", { class: "gauge" }),
    h("div"),
    h("div", { class: "tools" }),
  ];
  fill(
    page,
    layout(
      [h("div", { class: "status" }, heading, h("span", { class: "spring" }), count), board.element, chart, tools],
      [words, summary],
    ),
  );
  board.draw(game.frame.picture);
  fill(words, thinking());
  const review = await ask({ type: "review", replay }, signal);
  let [showsOdds, timer] = [false, 0];

  function show(wanted: number, isPlaying = false): void {
    const ply = Math.max(0, Math.min(plies, wanted));
    const [remark, asking] = [review.moves[ply] ?? review.verdict, position.renew()];
    const draw = (risks?: Risks): void => board.draw(game.frame.picture, { lights: remark.lights, risks });
    game.command({ type: "seek", ply });
    draw();
    if (showsOdds && replay) ask({ type: "odds", replay, ply }, asking).then(draw, complain);
    slider.value = String(ply);
    count.textContent = `${ply} / ${plies}`;
    words.ariaLive = isPlaying ? "off" : "polite";
    fill(words, ...paragraphs(remark.sentences));
    clearTimeout(timer);
    timer = isPlaying && ply < plies ? window.setTimeout(() => show(ply + 1, true), review.waits[ply - 1] ?? 300) : 0;
    setPressed(play, timer !== 0);
  }

  const step = (moves: number) => (): void => show(game.frame.plies + moves);
  const togglePlay = (): void => show(timer ? game.frame.plies : game.frame.plies % Math.max(1, plies), !timer);
  const nextMistake = (): void =>
    show(review.mistakes.find((ply) => ply > game.frame.plies) ?? review.mistakes[0] ?? plies);
  const toggleOdds = (): void => {
    showsOdds = !showsOdds;
    setPressed(odds, showsOdds);
    show(game.frame.plies);
  };
  const playOn = async (): Promise<void> => {
    await adopt(
      Game.start({ type: "playOn", replay, ply: Math.max(0, Math.min(game.frame.plies, plies - (outcome ? 1 : 0))) }),
    );
    location.hash = game.name;
  };
  const play = tool("play", t("재생", "Play"), togglePlay);
  const odds = setPressed(tool("odds", t("확률", "Odds"), toggleOdds), false);
  const mistake = tool("analysis", t("다음 실수", "Next mistake"), nextMistake, "primary");
  mistake.disabled = review.mistakes.length === 0;
  fill(
    tools,
    tool("back", t("이전", "Back"), step(-1)),
    play,
    tool("on", t("다음", "Forward"), step(1)),
    game.name === "mines" && odds,
    mistake,
  );
  const onward = row(
    button(t("여기서 이어 하기", "Play on from here"), () => void playOn()),
    review.missed.length > 0 && h("a", { href: "#practice", class: "button" }, t("실수 연습하기", "Practise mistakes")),
  );
  fill(summary, onward, facts(review.facts), ...review.notes.map(quiet));

  chart.prepend(graph(review));
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  signal.addEventListener("abort", () => clearTimeout(timer));
  const keys = {
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    KeyH: step(-1),
    KeyL: step(1),
    Home: step(-plies),
    End: step(plies),
    Space: togglePlay,
    KeyM: nextMistake,
  };
  onKey(signal, (event) => perform(game.name === "mines" ? { ...keys, KeyO: toggleOdds } : keys, event));
  show(plies);
  await addExercises(review.missed);
};
