import { expect } from "@playwright/test";
import { binkan, bringIn, coach, inSettings, press, startSize, test } from "./page.js";

/** A win with a long think before the 1-1 pattern, on a board whose other moves take 200 ms. */
const slowWin = (id) =>
  `binkan-replay 1\nid ${id}\nstarted ${id}000000000\norigin imported\nboard 4x3:u900\n0 open 3 1\n${2000 + id} open 1 2\n${2200 + id} open 1 3\n`;

async function solve(page) {
  const tiles = await page.locator(".slide .tile").evaluateAll((all) => all.map((tile) => tile.ariaLabel));
  const board = Array(9).fill(0);
  for (const [number, row, column] of tiles.map((label) => label.match(/\d+/g).map(Number)))
    board[row * 3 + column - 4] = number;
  const [{ moves }] = binkan(["slide", "solve", "--json"], board.join(" "));
  const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
  for (const [, letter, count] of moves.matchAll(/(\D)(\d*)/g))
    for (let left = Number(count || 1); left > 0; left--) await page.keyboard.press(keys[letter]);
  await expect(page.locator("h2.won")).toBeVisible();
}

test("advice leads through its moments to a drill, and a review draws the time on the board", async ({ page }) => {
  await page.goto("./#progress");
  await bringIn(page, [1, 2, 3, 4, 5].map(slowWin).join(""), "They are mine");
  await page.goto("./#progress");
  await page.getByRole("button", { name: /Spot it sooner: 1-1 pattern: 1.8 s a game/ }).click();
  for (const next of ["Next moment (1/3)", "Next moment (2/3)", "Drill against the clock"]) {
    await expect(coach(page)).toContainText("longer than your usual");
    await press(page, next);
  }
  await expect(coach(page)).toContainText("as fast as you can");
  await page.goto("./#history");
  await page.getByRole("listitem").first().getByRole("button").first().click();
  await press(page, "Where the time went");
  await expect(page.locator(".mines .hot")).toHaveCount(1);
});

test("a session's solves make a table, and one goes to slidysim's link and back", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#slide");
  await inSettings(page, "Hundredths on the clock");
  await startSize(page, "3x3");
  await solve(page);
  await page.locator("[data-action=new]").click();
  await expect(page.locator(".solves tbody tr")).toHaveCount(1);
  await solve(page);
  await expect(page.locator(".solves tbody tr")).toHaveCount(2);
  await expect(page.locator(".gauge.clock")).toContainText(/0:\d\d\.\d\d/);
  await page.locator("[data-action=review]").click();
  await press(page, "slidysim link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("slidysim");
  await page.goto("./#mines");
  await page.keyboard.press("Control+v");
  await expect(coach(page)).toContainText(/solved (it )?in/i);
});
