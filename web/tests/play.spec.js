import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { cell, chooseMode, coach, gauge, NEARLY_SOLVED, press, SMALL, startCustom, test } from "./page.js";

test("a game is lost and one is won by mouse", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  await cell(page, 1, 1).click();
  await expect(coach(page)).toContainText("was safe: here is why.");
  await press(page, "Retry");
  await cell(page, 3, 1).click();
  await cell(page, 1, 1).click({ button: "right" });
  await cell(page, 2, 2).hover();
  for (const [action, button] of [
    ["down", "left"],
    ["down", "right"],
    ["up", "right"],
    ["up", "left"],
  ])
    await page.mouse[action]({ button });
  await expect(coach(page)).toContainText("You won!");
  await press(page, "Details");
  await expect(coach(page)).toContainText("3 (1+1+1)");
});

test("a game is lost and one is won by keyboard, with Korean input on", async ({ page }) => {
  await page.goto(SMALL);
  await expect(cell(page, 3, 4)).toBeVisible();
  for (const key of ["ArrowDown", "Enter", "ArrowUp", "ArrowUp", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(coach(page)).toContainText("You hit a mine.");
  for (const [key, code] of [
    ["ㅕ", "KeyU"],
    ["ㄹ", "KeyF"],
    ["ㅓ", "KeyJ"],
    ["ㅣ", "KeyL"],
  ])
    await page.dispatchEvent(".mines", "keydown", { key, code });
  await page.keyboard.press("Enter");
  await expect(coach(page)).toContainText("A game with help sets no record.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  /** Each step is the places of the fingers. */
  async function touch(page, steps, wait = 20) {
    const session = await page.context().newCDPSession(page);
    for (const [index, points] of [...steps, []].entries()) {
      const type = index === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      await page.waitForTimeout(wait);
    }
  }

  test("a game is lost and one is won by touch", async ({ page }) => {
    await page.goto(SMALL);
    await cell(page, 3, 1).tap();
    await cell(page, 1, 4).tap();
    await expect(coach(page)).toContainText("You hit a mine.");
    await press(page, "Retry");
    await cell(page, 3, 1).tap();
    const { x, y } = await cell(page, 1, 1).boundingBox();
    await touch(page, [[[x + 20, y + 20]]], 600);
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/flag/);
    await press(page, "Flag mode");
    await cell(page, 1, 4).tap();
    await expect(cell(page, 1, 4)).toHaveAccessibleName(/flag/);
    await cell(page, 2, 2).tap();
    await expect(coach(page)).toContainText("You won!");
  });

  test("a wide board pans and zooms without opening a cell", async ({ page }) => {
    await page.goto("./");
    await startCustom(page, { Width: "30", Height: "30" });
    await expect(cell(page, 16, 30)).toBeAttached();
    await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
    await touch(
      page,
      [300, 250, 200, 150].map((x) => [[x, 300]]),
    );
    await expect.poll(() => page.locator(".scroller").evaluate((scroller) => scroller.scrollLeft)).toBeGreaterThan(50);
    await page.waitForTimeout(1500);
    await touch(
      page,
      [30, 45, 60].map((gap) => [
        [200 - gap, 300],
        [200 + gap, 300],
      ]),
    );
    expect((await cell(page, 1, 1).boundingBox()).width).toBeGreaterThan(45);
    await expect(page.locator(".open")).toHaveCount(0);
  });

  test("the puzzle is solved by a swipe and a tap", async ({ page }) => {
    await page.goto(NEARLY_SOLVED);
    await expect(page.locator(".tile")).toHaveCount(8);
    await touch(
      page,
      [280, 220, 160].map((x) => [[x, 350]]),
    );
    await page.getByRole("img", { name: "8:" }).tap();
    await expect(coach(page)).toContainText("nothing is shorter");
  });
});

test("hints give more away each time, and the odds are shown", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  for (const words of ["There is a safe cell.", "Look at the numbers", "This is the 1-1 pattern."]) {
    await press(page, "Hint");
    await expect(coach(page)).toContainText(words);
  }
  await expect(page.locator(".clue")).toHaveCount(2);
  await press(page, "Odds");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/100%/);
});

test("the puzzle has both hints, and shows the way", async ({ page }) => {
  await page.goto("./#board=4x4:5,1,2,3,9,6,7,4,13,10,11,8,0,14,15,12");
  for (const words of ["The shortest way home takes 9 moves.", "Bring 1 home."]) {
    await press(page, "Hint");
    await expect(coach(page)).toContainText(words);
  }
  await page.keyboard.press("ArrowDown");
  await press(page, "Show me");
  await expect(coach(page)).toContainText("You solved it in 9 moves; nothing is shorter.");
});

test("the largest board opens at a click", async ({ page }) => {
  await page.goto("./");
  await chooseMode(page, "Off");
  await startCustom(page, { Width: "1001", Height: "1000", Mines: "1", Seed: "1" });
  await expect(page.getByRole("dialog")).toContainText("from 1 to 1000");
  await page.getByLabel("Width").fill("1000");
  await press(page, "Start");
  await cell(page, 500, 500).click();
  await expect(coach(page)).toContainText("You won without a single guess.");
});

test("a pause hides the board", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  await press(page, "Pause");
  await expect(page.locator(".mines")).toBeHidden();
  await press(page, "Resume");
  await expect(cell(page, 2, 1)).toBeVisible();
});

for (const { game, board, steps } of JSON.parse(readFileSync("../crates/binkan/tests/same-keys.json", "utf8")))
  test(`the keys do in ${game} what they do in the terminal`, async ({ page }) => {
    await page.goto(`./#board=${board}`);
    await expect(page.getByRole("timer")).toBeVisible();
    for (const [keys, words, isShown] of steps) {
      await page.keyboard.type(keys, { delay: 50 });
      const main = expect(page.getByRole("main"));
      await (isShown ? main : main.not).toContainText(words);
    }
  });

test("after a click on the language list, the arrows still move tiles", async ({ page }) => {
  await page.goto(NEARLY_SOLVED);
  await expect(gauge(page)).toHaveText("0");
  const list = page.locator("select.languages");
  await list.dispatchEvent("pointerdown");
  await list.press("ArrowDown");
  await expect(gauge(page)).toHaveText("1");
  await expect(list).toHaveValue("en");
});
