import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { cell, chooseToImport, coach, NEARLY_SOLVED, press, SMALL, test } from "./page.js";
import { paint, ROWS } from "./painting.js";

const GAMES = readFileSync("../crates/binkan/tests/fixtures/home-0.1.0-output/export-all.binkan", "utf8");
const choose = (page, name) => page.getByRole("button", { name }).first().click();

async function hintInFull(page) {
  await page.keyboard.press("/");
  await expect(page.locator(".gauge.assisted")).toBeVisible();
  await expect(page.locator(".thinking")).toHaveCount(0);
  for (const key of "//") await page.keyboard.press(key);
}

/** Each goes on from the one before it. */
const SCREENS = {
  "a first visit": (page) => page.goto("./"),
  "the modes": (page) => page.keyboard.press("g"),
  "a custom size": (page) => press(page, "Custom"),
  settings: async (page) => {
    await press(page, "Settings");
    await page.getByText("Change keys").click();
  },
  help: (page) => press(page, "Help"),
  "a hint with the odds": async (page) => {
    await page.goto(SMALL);
    await cell(page, 3, 1).click();
    await hintInFull(page);
    await page.keyboard.press("o");
  },
  "a pause": (page) => press(page, "Pause"),
  "a loss": async (page) => {
    await press(page, "Resume");
    await cell(page, 1, 1).click();
    await expect(coach(page)).toContainText("here is why");
  },
  "a review": (page) => page.keyboard.press("v"),
  "a sliding hint": async (page) => {
    await page.goto(NEARLY_SOLVED);
    await expect(page.getByRole("img", { name: "8:" })).toBeVisible();
    await hintInFull(page);
  },
  "a sliding win": (page) => page.getByRole("img", { name: "8:" }).click(),
  "a sliding review": (page) => page.keyboard.press("v"),
  learn: (page) => page.goto("./#learn"),
  "a lesson": (page) => choose(page, "3. Chords"),
  "a puzzle": (page) => page.goto("./#practice"),
  "the calendar": (page) => page.goto("./#daily"),
  analysis: (page) => page.goto("./#analysis=mines/2/CCCC/1111/0000"),
  "a screenshot": async (page) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Read a screenshot")]);
    await chooser.setFiles({ name: "x.png", mimeType: "image/png", buffer: await paint(page, ROWS) });
    await expect(page.getByRole("img", { name: "The board in the screenshot" })).toBeVisible();
  },
  "sliding analysis": (page) => press(page, "Sliding puzzle"),
  "the history": async (page) => {
    await page.goto("./#history");
    await chooseToImport(page, GAMES);
    await expect(page.getByRole("dialog")).toContainText("Imported");
  },
  "the imported games": (page) => page.keyboard.press("Escape"),
  "claiming games": (page) => page.goto("./#claim"),
  insights: async (page) => {
    await page.getByRole("button", { name: "All of them" }).click();
    await page.goto("./#progress");
    await expect(page.getByRole("figure").first()).toBeVisible();
  },
};

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 390],
])
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 844 });
    const found = [];
    for (const [name, reach] of Object.entries(SCREENS)) {
      await reach(page);
      await expect(page.locator("main > div")).toBeVisible();
      await expect(page.locator(".thinking")).toHaveCount(0);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      found.push(...violations.map(({ id, nodes }) => `${name}, ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
      if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
    }
    expect(found).toEqual([]);
  });

test("the keyboard is told its keys, and keeps its focus when a lesson is left", async ({ page }) => {
  await page.goto("./#learn");
  await choose(page, "3. Chords");
  await expect(page.getByRole("grid")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("main", { name: "Learn" })).toBeFocused();
  await page.goto(SMALL);
  await expect(cell(page, 3, 4)).toBeVisible();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(coach(page)).toContainText("Enter opens, and f flags.Cells left to open: 2.");
});
