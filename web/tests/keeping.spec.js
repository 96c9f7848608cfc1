import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { binkan, cell, coach, NEARLY_SOLVED, press, SMALL, shuffle, test } from "./page.js";

async function solve(page) {
  await page.getByRole("img", { name: "8:" }).click();
  await expect(coach(page)).toContainText("Solved!");
}

test("a game survives a reload, and plays on offline", async ({ page, context }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  await cell(page, 1, 1).click({ button: "right" });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await page.reload();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/flag/);
  await cell(page, 2, 2).click();
  await expect(coach(page)).toContainText("You won!");
});

test("two tabs keep their own games, and share the history", async ({ page, context }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  const other = await context.newPage();
  await other.goto("./");
  await expect(cell(other, 9, 9)).toBeVisible();
  for (const tab of [page, other]) await tab.goto(NEARLY_SOLVED);
  await Promise.all([solve(page), solve(other)]);
  await page.goto("./#mines");
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/: 1/);
  await page.goto("./#history");
  await expect(page.getByRole("listitem")).toHaveCount(2);
});

test("games go to the terminal and come from it", async ({ page }) => {
  await page.goto(NEARLY_SOLVED);
  await solve(page);
  await page.goto("./#history");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  binkan(["import", await download.path(), "../crates/binkan/tests/fixtures/version-1.binkan"]);
  const buffer = Buffer.from(binkan(["export", "all"]));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles({ name: "games.binkan", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toContainText("Imported: 3. Already in the history: 1.");
  await expect(page.getByRole("listitem")).toHaveCount(4);
});

test("without storage it plays on and says so", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await page.goto(NEARLY_SOLVED);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await solve(page);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the language follows the browser, and then the switch", async ({ page }) => {
    await page.goto("./");
    await expect(coach(page)).toContainText("지뢰가 없는 칸");
    await press(page, "English");
    await page.reload();
    await expect(coach(page)).toContainText("Open every cell");
  });
});

test("the whole page is at most 600 KiB gzipped", () => {
  const files = readdirSync("dist", { recursive: true }).filter((name) => name.includes("."));
  const kibibytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0) / 1024;
  console.log(`${kibibytes.toFixed(0)} KiB gzipped`);
  expect(kibibytes).toBeLessThanOrEqual(600);
});

test("a link does not lose the game in progress, and a pause outlasts a reload", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  await press(page, "Pause");
  await page.reload();
  await press(page, "Resume");
  await page.goto("./#board=3x3:u800");
  await expect(page.getByRole("alert")).toContainText("waiting under History");
  await page.goto("./#history");
  await press(page, "Mines 4x3/2");
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/: 1/);
});

test("a long game survives reloads, and leaves nothing behind", async ({ page }) => {
  const pieces = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("piece")).length);
  await page.goto(NEARLY_SOLVED);
  for (const moves of [0, 2000, 4000]) {
    await expect(page.locator(".gauge").first()).toHaveText(`Moves${moves}`);
    await shuffle(page, 2000);
    expect(await pieces()).toBeGreaterThan(0);
    await page.reload();
  }
  await solve(page);
  await expect(coach(page)).toContainText("You solved it in 6002 moves");
  await press(page, "New game");
  await expect.poll(pieces).toBe(0);
});
