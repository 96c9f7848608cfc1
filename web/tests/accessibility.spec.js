import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { cell, coach, SMALL, test } from "./page.js";
import { tour } from "./screens.js";

const choose = (page, name) => page.getByRole("button", { name }).first().click();

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 390],
])
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 844 });
    const found = [];
    await tour(page, async (name) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      found.push(...violations.map(({ id, nodes }) => `${name}, ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
    });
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
