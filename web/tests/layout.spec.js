import { expect } from "@playwright/test";
import { drawn, Hand, middle } from "./hand.js";
import { bringIn, cell, coach, gauge, inSettings, NEARLY_SOLVED, press, SMALL, startCustom, test } from "./page.js";

/** Whether a finger on its corners would reach it. A long text needs only its first two lines. */
function isUncovered(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const inset = Math.min(8, (right - left) / 3);
    return [
      [left + inset, top + inset],
      [right - inset, Math.min(bottom, top + 48) - inset],
    ].every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  });
}

async function expectUncovered(...locators) {
  for (const locator of locators) await expect.poll(() => isUncovered(locator), { message: `${locator}` }).toBe(true);
}

const firstWords = (page) => coach(page).locator("> *").first();

for (const [width, height, locale] of [
  [320, 568, "en"],
  [320, 568, "ko"],
  [375, 553, "en"],
  [375, 553, "ko"],
])
  test.describe(`at ${width}x${height} in ${locale}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, locale });

    test("the whole of Beginner, every button and the coach's first words are in view together", async ({ page }) => {
      const cells = page.getByRole("gridcell");
      await page.goto("./");
      await cells.nth(40).tap();
      await page.locator(".tools .primary").tap();
      await expect(page.locator(".gauge.assisted, .won")).toBeVisible();
      await expectUncovered(cells.first(), cells.last(), firstWords(page));
      const buttons = await page.locator(".table button:visible").all();
      expect(buttons).toHaveLength(15);
      for (const button of buttons) {
        await expectUncovered(button);
        expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(40);
        expect(await button.evaluate((one) => one.scrollWidth <= one.clientWidth)).toBe(true);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

      await page.goto(NEARLY_SOLVED);
      await page.getByRole("img", { name: "8:" }).tap();
      await expectUncovered(page.locator(".won"));
      for (const place of ["practice", "analysis"]) {
        await page.goto(`./#${place}`);
        await expectUncovered(page.locator(".lead"), cells.first(), cells.last());
      }
    });
  });

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("flag mode says what a tap does", async ({ page }) => {
    await page.goto("./");
    await press(page, "Flag mode");
    await expect(coach(page)).toContainText("Tap to flag, and hold to open.");
  });

  test("nothing covers the cursor in the last corner of Expert", async ({ page }) => {
    await page.goto("./");
    await press(page, "Expert");
    await drawn(page);
    for (let step = 0; step < 16; step++) for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    await expectUncovered(cell(page, 16, 30), page.getByRole("button", { name: "Zoom out" }));
  });

  test("a pinch does not shrink Beginner", async ({ page }) => {
    await page.goto("./");
    const [hand, [x, y]] = [await Hand.on(page), await middle(cell(page, 5, 5))];
    const before = await cell(page, 1, 1).boundingBox();
    for (const [index, gap] of [100, 70, 40, 20].entries())
      await hand.touch(
        index === 0 ? "Start" : "Move",
        [x - gap, x + gap].map((across) => [across, y]),
        50,
      );
    await hand.touch("End", [], 50);
    expect(await cell(page, 1, 1).boundingBox()).toEqual(before);
  });

  test("a large sliding board shows its blank and the hinted tile, and takes swipes", async ({ page }) => {
    await page.goto("./#slide");
    await startCustom(page, { Width: "20", Height: "20", Seed: "3" });
    await expect(page.locator(".tile")).toHaveCount(399);
    await expectUncovered(page.locator(".blank"));
    const hand = await Hand.on(page);
    // The blank may be at an edge, where one of the two moves nothing.
    for (const step of [20, -20]) {
      const point = await middle(page.locator(".scroller"));
      await hand.begin();
      await hand.touch("Start", [point]);
      await hand.drag(point, 4, step, 20);
      await hand.touch("End", [], 10);
    }
    await expect(gauge(page)).toHaveText(/^[12]$/);
    await press(page, "Hint");
    await expectUncovered(page.locator(".lit"));
  });
});

test("the keyboard keeps its place after choosing the daily, and through a pause", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Daily" }).press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await expect(page.locator(".cursor")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("p");
  await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await expect(page.locator(".open")).toHaveCount(0);
});

test("a review plays on Space after its slider is clicked, and keeps its place", async ({ page }) => {
  await page.goto("./#board=4x4:5,1,2,3,9,6,7,4,13,10,11,8,0,14,15,12");
  await press(page, "Show me");
  await press(page, "Review");
  await page.getByRole("slider").click({ position: { x: 3, y: 10 } });
  await expect(page.getByRole("slider")).toHaveValue("0");
  await page.keyboard.press("Space");
  await expect(page.getByRole("slider")).toHaveValue("9");
  await page.keyboard.press("ArrowLeft");
  await press(page, "한국어");
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("8");
});

test("the history is where it was after a review", async ({ page }) => {
  const game = (id) => `binkan-replay 1\nid ${id}\norigin random\nboard 3x3:1,2,3,4,5,6,0,7,8\n0 L\n`;
  await page.goto("./#history");
  await bringIn(page, Array.from({ length: 70 }, (_, id) => game(id + 1)).join(""));
  await press(page, "More");
  await page.getByRole("listitem").nth(60).click();
  await expect(page.getByRole("slider")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("listitem").nth(60)).toBeInViewport();
});

test("a dialog taller than a phone opens at its title, with Close in reach", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(SMALL);
  for (const title of ["Help", "Settings"]) {
    await press(page, title);
    await expect(page.getByRole("heading", { name: title })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("button", { name: "Close" })).toBeInViewport({ ratio: 1 });
    await press(page, "Close");
  }
});

test("the key for help takes no hint, and the keys that are no letters work", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  for (const key of ["?", "F1"]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog")).toContainText("Hint");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await expect(page.locator(".assisted")).toHaveCount(0);
  await page.keyboard.press("%");
  await expect(page.locator(".assisted")).toBeVisible();
  await page.keyboard.press("F2");
  await expect(page.locator(".open")).toHaveCount(0);
});

test("tabs agree on the language, the theme and no guessing", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("./");
  await other.getByLabel("No guessing").check();
  await inSettings(other, "Dark");
  await press(other, "한국어");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("추측 없는 판")).toBeChecked();
  await press(page, "English");
  await expect(other.getByLabel("No guessing")).toBeChecked();
});

test("without the clipboard, sharing offers the link with a way to copy it", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  await page.goto(NEARLY_SOLVED);
  await press(page, "Share");
  await expect(page.getByLabel("Link")).toHaveValue(/#board=3x3:/);
  await press(page, "Copy");
  await expect(page.getByRole("alert")).toContainText("was copied");
});
