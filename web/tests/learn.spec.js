import { expect } from "@playwright/test";
import { binkan, bringIn, cell, coach, exported, press, speak, test } from "./page.js";

const choose = (page, name) => page.getByRole("button", { name }).click();

test("a first visit leads to a lesson, whose progress goes to the terminal and back in a backup", async ({ page }) => {
  await page.goto("./");
  await choose(page, "First lesson");
  await expect(coach(page)).toContainText("A number counts the mines");
  await page.goto("./#learn");
  await choose(page, "3. Chords");
  await cell(page, 2, 2).click();
  await press(page, "Next board");
  for (const column of [3, 1, 5]) await cell(page, 2, column).click();
  await expect(coach(page)).toContainText("Lesson finished!");
  await page.goto("./#progress");
  binkan(["import", await exported(page)]);

  await page.evaluate(() => void indexedDB.deleteDatabase("binkan"));
  await page.goto("./#learn");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Lessons" })).toContainText("0/");
  await page.goto("./#progress");
  expect(await bringIn(page, binkan(["export", "all"]))).toContain("progress in Learn");
  await page.goto("./#learn");
  await expect(page.getByRole("heading", { name: "Lessons" })).toContainText("1/");
  await page.goto("./#mines");
  await expect(page.getByText("First lesson")).toHaveCount(0);
});

test("a sliding lesson marks where the tile must go", async ({ page }) => {
  await page.goto("./#learn");
  await press(page, "Sliding puzzle");
  await choose(page, "3. The end of a row");
  await expect(page.locator(".target")).toHaveText(["3", "4"]);
  await page.getByRole("img", { name: /^2:/ }).click();
  await expect(coach(page)).toContainText("2 is home already");
});

test("a puzzle stays when the language changes", async ({ page }) => {
  await page.goto("./#learn");
  await choose(page, /^Puzzles: .*1-2-1/);
  const cells = page.getByRole("gridcell");
  await expect(cells).toHaveCount(81);
  const before = await cells.allTextContents();
  await speak(page, "한국어");
  await expect(page.getByRole("heading", { level: 2 })).toContainText("1-2-1 패턴");
  expect(await cells.allTextContents()).toEqual(before);
});

test("the calendar opens a past day's board", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-03-03T12:00Z"));
  await page.goto("./#daily");
  await choose(page, "Earlier");
  await choose(page, "2027-02-24");
  await expect(page.getByRole("heading", { level: 2, name: "2027-02-24" })).toBeVisible();
});
