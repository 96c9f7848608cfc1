import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { drawn, Hand, middle } from "./hand.js";
import { cell, chooseMode, coach, exported, inSettings, SMALL, startCustom, test } from "./page.js";

async function win(page) {
  await page.goto(SMALL);
  for (const [row, column] of [
    [3, 1],
    [1, 2],
    [1, 3],
  ])
    await cell(page, row, column).click();
  await expect(coach(page)).toContainText("You won!");
}

const animations = (page) => page.evaluate(() => document.getAnimations().length);

test("a win is celebrated", async ({ page }) => {
  await win(page);
  await expect(page.locator(".confetti")).toBeAttached();
});

for (const [how, stop] of Object.entries({
  "the system": (page) => page.emulateMedia({ reducedMotion: "reduce" }),
  "the switch": (page) => inSettings(page, "No animation"),
}))
  test(`${how} stops all motion, the tiles' too`, async ({ page }) => {
    await page.goto("./#slide");
    await stop(page);
    await page.reload();
    await expect(page.locator(".tile").first()).toHaveCSS("transition-duration", "0s");
    await win(page);
    expect(await animations(page)).toBe(0);
  });

test("the largest opening drops no input", async ({ page }) => {
  await page.goto("./");
  await chooseMode(page, "Off");
  await startCustom(page, { Width: "1000", Height: "1000", Mines: "30000", Seed: "1" });
  await expect(cell(page, 500, 500)).toBeVisible();
  for (const key of ["Enter", ...Array(7).fill("ArrowRight"), "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.locator(".cursor")).toHaveAccessibleName(/Row 501, column 507:/);
  await expect(cell(page, 500, 500)).toHaveClass(/open/);
});

/** Plays the same few cells of Expert by touch, and gives the replay's moves without their times. */
async function playExpert(page) {
  await page.goto("./");
  await startCustom(page, { Width: "30", Height: "16", Mines: "99", Seed: "1" });
  const hand = await Hand.on(page);
  const touch = async (row, column, hold) => {
    const point = await middle(cell(page, row, column));
    await hand.begin();
    await hand.tap(point, { hold });
    await drawn(page);
  };
  await expect(cell(page, 16, 30)).toBeVisible();
  const boxes = await Promise.all(
    [
      [1, 1],
      [16, 30],
    ].map((at) => cell(page, ...at).boundingBox()),
  );
  for (const at of [
    [1, 1],
    [16, 30],
  ])
    await expect(cell(page, ...at)).toBeInViewport({ ratio: 1 });
  await touch(3, 25, 40);
  await expect(cell(page, 3, 25)).toHaveClass(/open/);
  await touch(16, 1, 700);
  await touch(14, 4, 40);
  await page.goto("./#progress");
  const moves = readFileSync(await exported(page), "utf8")
    .match(/^\d+ \D.*/gm)
    .map((line) => line.replace(/^\d+ /, ""));
  return { moves: moves.filter((move) => !/^(pause|resume)/.test(move)), boxes };
}

test("an upright phone shows all of Expert turned, and gives the same replay", async ({ browser }) => {
  const games = [];
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 1180, height: 820 },
  ]) {
    const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true });
    games.push(await playExpert(page));
    await page.close();
  }
  const [phone, tablet] = games;
  expect(phone.boxes[0].width).toBeGreaterThanOrEqual(20);
  expect(games.map(({ boxes: [first, last] }) => first.x > last.x)).toEqual([true, false]);
  expect(phone.moves).toContain("flag 16 1");
  expect(phone.moves).toEqual(tablet.moves);
});
