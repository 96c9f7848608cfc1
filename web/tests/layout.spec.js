import { expect } from "@playwright/test";
import { drawn, Hand, middle } from "./hand.js";
import {
  bringIn,
  cell,
  chooseMode,
  coach,
  gauge,
  inSettings,
  NEARLY_SOLVED,
  press,
  SMALL,
  speak,
  startCustom,
  startSize,
  test,
} from "./page.js";
import { tour } from "./screens.js";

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

const NOTCH = { left: 47, right: 47, bottom: 21 };

for (const [width, height, locale, insets = {}] of [
  [320, 568, "en"],
  [320, 568, "ja"],
  [320, 568, "zh-CN"],
  [360, 640, "ko"],
  [375, 553, "ko"],
  [812, 375, "en", NOTCH],
])
  test.describe(`at ${width}x${height} in ${locale}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, locale, reducedMotion: "reduce" });

    test("what the player must read or press next is in view on every screen", async ({ page }) => {
      test.slow();
      await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
      const faults = [];
      await tour(page, async (name, needed) => {
        const bars = (await page.getByRole("dialog").isVisible()) ? "" : ", .tools button, .status button";
        for (const part of await page
          .locator(needed + bars)
          .filter({ visible: true })
          .all()) {
          const box = await part.boundingBox();
          const isSafe = box.x >= (insets.left ?? 0) && box.x + box.width <= width - (insets.right ?? 0) + 1;
          if (!isSafe || !(await isUncovered(part)))
            faults.push(`${name}: ${await part.evaluate((it) => it.outerHTML.slice(0, 90))}`);
        }
        if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width)
          faults.push(`${name} is too wide`);
        const sizes = await page
          .locator("input:not([type=checkbox], [type=range]), textarea, select")
          .evaluateAll((all) => all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)));
        if (sizes.some((size) => size < 16)) faults.push(`${name} has a field that iOS would zoom in on`);
      });
      expect(faults).toEqual([]);
    });
  });

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("flag mode says what a tap does", async ({ page }) => {
    await page.goto(SMALL);
    await press(page, "Flag mode");
    await expect(coach(page)).toContainText("Tap to flag, and hold to open.");
  });

  test("nothing covers the cursor in the last corner of Expert", async ({ page }) => {
    await page.goto("./");
    await startSize(page, "Expert");
    await drawn(page); // The board is turned, and the arrows go the way that they look.
    for (let step = 0; step < 16; step++) for (const key of ["ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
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
  await speak(page, "한국어");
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
    await press(page, "Settings");
    if (title === "Help") await page.getByRole("dialog").getByRole("button", { name: title }).click();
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
  await chooseMode(other, "Off");
  await inSettings(other, "Dark");
  await speak(other, "한국어");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await speak(page, "English");
  await page.locator(".mode").click();
  await expect(page.getByRole("button", { name: "Off", exact: true })).toHaveAttribute("aria-pressed", "true");
});

test("without the clipboard, sharing offers the link with a way to copy it", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  await page.goto(NEARLY_SOLVED);
  await press(page, "Share");
  await expect(page.getByLabel("Link")).toHaveValue(/#board=3x3:/);
  await press(page, "Copy");
  await expect(page.getByRole("dialog")).toContainText("Copied");
});
