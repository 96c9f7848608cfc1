import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { binkan, bringIn, drop, exported, inSettings, press, test } from "./page.js";

const game = (id) => `binkan-replay 1\nid ${id}\norigin random\nboard 3x3:1,2,3,4,5,6,0,7,8\n0 L\n${id}00 L\n`;

test("a dropped folder and the files beside it end in one summary, and all are claimed", async ({ page }) => {
  const path = (name) => test.info().outputPath(name);
  mkdirSync(path("replays/older"), { recursive: true });
  writeFileSync(path("mines.binkan"), "binkan-replay 1\nid 9\nboard 4x3:u900\n0 open 3 1\n9 open 1 1\n");
  binkan(["convert", path("mines.binkan"), path("replays/older/lost.evf")]);
  writeFileSync(path("replays/one.binkan"), game(1));
  writeFileSync(path("replays/._one.binkan"), "\0\x05\x16\x07");
  writeFileSync(path("two.binkan"), game(2));
  for (let bad = 0; bad < 7; bad++) writeFileSync(path(`replays/bad${bad}.rmv`), "nonsense");

  await page.goto("./#history");
  await expect(page.getByRole("button", { name: "Import" })).toBeVisible();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path("replays"), path("two.binkan")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  const summary = page.getByRole("dialog");
  await expect(summary).toContainText("Imported: 3. Already in the history: 0. Refused: 7.");
  await summary.getByText("What was refused").click();
  await expect(summary.getByRole("listitem")).toHaveCount(7);
  await press(page, "They are mine");
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await expect(page.getByRole("listitem").filter({ hasText: "imported" })).toHaveCount(0);
});

test("a removed game that is imported again is back, and the summary says so", async ({ page }) => {
  await page.goto("./#history");
  await bringIn(page, game(1), "It is mine");
  await press(page, "Remove");
  await expect(page.getByRole("listitem")).toContainText("Removed");
  expect(await bringIn(page, game(1))).toContain("Removed games brought back: 1.");
  await expect(page.getByRole("listitem")).not.toContainText("Removed");
});

test("a backup carries settings and games in progress to a new browser", async ({ page, browser, baseURL }) => {
  await page.goto("./#board=3x3:1,2,3,4,5,6,0,7,8");
  await inSettings(page, "Dark");
  await page.keyboard.press("ArrowLeft");
  await page.goto("./#history");
  const backup = readFileSync(await exported(page), "utf8");
  const other = await (await browser.newContext({ baseURL, locale: "en" })).newPage();
  await other.goto("./#history");
  const said = await bringIn(other, backup);
  expect(said).toContain("Games to continue: 1.");
  expect(said).not.toContain("statistics");
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(other.getByRole("button", { name: /^Sliding 3x3.*1 move/ })).toBeVisible();
});

test("a kind of picture that cannot be read is named", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("timer")).toBeVisible();
  await drop(page, "board.heic", "\0\0\0\x18ftypheic\0\0\0\0mif1heic");
  await expect(page.getByRole("alert")).toContainText("HEIC");
});
