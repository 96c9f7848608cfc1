import { expect } from "@playwright/test";
import { bringIn, coach, press, test } from "./page.js";

const game = (id, player, log) =>
  `binkan-replay 1\nid ${id}\nstarted ${id}000000000\norigin imported\nplayer ${player}\nboard 4x3:u900\n0 open 3 1\n${log}`;
const GAMES = [
  ...[1, 2, 3].map((id) =>
    game(id, "<b>Mina", `500 flag 1 1\n${4000 - id * 1000} open 1 2\n${4200 - id * 1000} open 1 3\n`),
  ),
  ...[4, 5, 6].map((id) => game(id, "<b>Mina", "700 open 1 1\n")),
  game(7, "Other", "100 open 1 2\n200 open 1 3\n"),
].join("");

test("imported games are claimed by name, and give insights that lead to their games", async ({ page }) => {
  await page.goto("./#progress");
  await bringIn(page, GAMES, "Choose by name");
  await press(page, "<b>Mina · 6 games");
  await expect(page.getByRole("article")).toContainText("Best1.20 s");
  await expect(page.getByRole("figure").filter({ hasText: "How games are lost" })).toContainText("3 (100%)");
  await expect(page.getByRole("figure").filter({ hasText: "new record" }).locator("i")).toHaveCount(3);
  await page.reload();
  await page.getByRole("button", { name: "Cut out the avoidable losses" }).click();
  await expect(page.getByRole("listitem")).toHaveText([/Lost/, /Lost/, /Lost/]);
});

test("a game is removed by a double click without its neighbour, and brought back", async ({ page }) => {
  await page.goto("./#history");
  await bringIn(page, GAMES);
  await page.getByLabel("Order").selectOption("Fastest");
  await expect(page.getByRole("listitem").first()).toContainText("Other");
  await page.getByRole("button", { name: "Remove" }).first().dblclick({ delay: 100 });
  await expect(page.getByRole("button", { name: "Remove" })).toHaveCount(6);
  await press(page, "Bring it back");
  await expect(page.getByRole("button", { name: "Remove" })).toHaveCount(7);
  await page.reload();
  await expect(page.getByRole("button", { name: "Remove" })).toHaveCount(7);
});

test("the viewer goes to a wasted click, and through the fewest clicks", async ({ page }) => {
  await page.goto("./#history");
  await bringIn(page, GAMES);
  await page.getByRole("listitem").last().getByRole("button").first().click();
  await press(page, "Next wasted click");
  await expect(coach(page)).toContainText("no chord needed it");
  await press(page, "Fewest clicks");
  await expect(coach(page)).toContainText("takes 3 clicks, and no way takes fewer");
  await press(page, "Play");
  await expect(page.getByRole("slider")).toHaveValue("3");
});
