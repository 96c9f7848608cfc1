import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { binkan, cell, coach, drop, press, SMALL, startCustom, test } from "./page.js";

async function loseAndReview(page) {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  await cell(page, 1, 1).click();
  await expect(coach(page)).toContainText("here is why");
  await press(page, "Review");
}

test("a mistake is reviewed, played on from and practised", async ({ page }) => {
  await loseAndReview(page);
  await press(page, "Next mistake");
  await expect(coach(page)).toContainText("is sure to hit a mine");
  await press(page, "Play on from here");
  await expect(page.getByRole("timer")).toBeVisible();
  await cell(page, 1, 2).click();
  await cell(page, 1, 3).click();
  await expect(coach(page)).toContainText("You won!");
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("button", { name: "1 position to try again" }).click();
  await cell(page, 1, 3).click();
  await expect(coach(page)).toContainText("Right!");
  await press(page, "Next");
  await expect(page.getByRole("main")).toContainText("no mistakes to practise");
});

test("a dropped replay is reviewed, and its player's name stays text", async ({ page }) => {
  const [own, foreign] = ["game.binkan", "game.evf"].map((name) => test.info().outputPath(name));
  binkan(["mines", "--board", "4x3:u900", "--record", own], "3 1\n1 1\n");
  binkan(["convert", own, foreign]);
  await page.goto("./");
  await drop(page, "game.evf", readFileSync(foreign));
  await expect(coach(page)).toContainText("was safe: here is why.");
  await drop(
    page,
    "game.binkan",
    readFileSync(own, "utf8").replace("origin", "player <img src=x onerror=alert(1)>\norigin"),
  );
  await expect(page.getByRole("heading", { level: 2 })).toContainText("<img src=x");
  await drop(page, "cut.evf", readFileSync(foreign).subarray(0, 30));
  await expect(page.getByRole("alert")).toContainText("cut.evf: EVF: It ends too soon.");
});

test("a bad link gets a message and a game", async ({ page }) => {
  for (const code of ["9x9:zz", "%E0%A4%A", "2x2:2,1,3,0"]) {
    await page.goto(`./#board=${code}`);
    await expect(coach(page)).toContainText("This link could not be read.");
    await expect(coach(page)).not.toContainText("Tatham");
    await expect(cell(page, 9, 9)).toBeVisible();
  }
});

test("a link whose commas were escaped on the way opens", async ({ page }) => {
  await page.goto("./#board=3x3%3A1%2C2%2C3%2C4%2C5%2C6%2C0%2C7%2C8");
  await expect(page.locator(".tile")).toHaveCount(8);
});

test("the analysis board is painted", async ({ page }) => {
  await page.goto("./#analysis");
  await expect(coach(page)).toContainText("is safe");
  await page.getByLabel("Paste or edit").fill(".....");
  await expect(page.getByLabel("Mines", { exact: true })).toHaveValue("");
  await page.getByLabel("Mines", { exact: true }).fill("1");
  await expect(page.getByRole("gridcell")).toHaveCount(5);
  await cell(page, 1, 2).click();
  await expect(coach(page)).toContainText("Count the mines");
  await page.reload();
  await expect(page.getByLabel("Paste or edit")).toHaveValue(".1...");
  await expect(coach(page)).toContainText("Count the mines");
});

test("the browser and the terminal give the same boards and answers", async ({ page }) => {
  const seed = "18446744073709551615";
  await page.goto("./");
  await startCustom(page, { Width: "30", Height: "16", Mines: "99", Seed: seed });
  await cell(page, 4, 4).click();
  await expect(cell(page, 4, 4)).toHaveAccessibleName(/: 0/);
  const shown = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((one) => one.dataset.shows).join(""));
  const transcript = binkan(["mines", "--level", "expert", "--no-guess", "--seed", seed], "4 4\n");
  expect(shown).toBe(
    transcript
      .match(/^[C\d] .*/gm)
      .join("")
      .replaceAll(" ", "")
      .replaceAll("C", "."),
  );

  const [{ proof }] = binkan(["mines", "analyze", "--mines", "99", "--explain", "--json"], transcript);
  await page.goto("./#analysis");
  await page.getByLabel("Paste or edit").fill(`30x16x99\n${shown.match(/.{30}/g).join("\n")}`);
  await expect(cell(page, ...proof.cell)).toHaveClass(/(^| )safe/);
  await expect(page.locator(".clue")).toHaveCount(proof.clues.length);

  const [{ board }] = binkan(["slide", "generate", "--seed", seed, "--json"]);
  const [{ length, tiles }] = binkan(["slide", "solve", board, "--json"]);
  await press(page, "Sliding puzzle");
  await page.getByLabel("Paste or edit").fill(board);
  await expect(coach(page)).toContainText(new RegExp(`Slide ${tiles[0]} .*Step 1 of ${length}\\.`));
  const [large] = binkan(["slide", "generate", "--size", "6x6", "--seed", seed, "--json"]);
  const [fast] = binkan(["slide", "solve", "--fast", large.board, "--json"]);
  await page.getByLabel("Paste or edit").fill(large.board);
  await expect(coach(page)).toContainText(`Step 1 of ${fast.length}.`);
  await press(page, "Next step");
  await expect(coach(page)).toContainText(`Step 2 of ${fast.length}`);
  await page.goto("./#slide");
  await startCustom(page, { Seed: seed });
  await expect(
    page.getByRole("img", { name: new RegExp(`^${board.split(/[ /]/)[5]}: row 2, column 2`) }),
  ).toBeVisible();
});

test("a proof is lettered and shaded, a step at a time", async ({ page }) => {
  await page.goto("./#analysis");
  await page.getByLabel("Mines", { exact: true }).fill("3");
  await page.getByLabel("Paste or edit").fill("1....\n11...");
  await expect(page.locator(".safe")).toHaveCount(2);
  await press(page, "Next step");
  await expect(coach(page)).toContainText("1/2 A needs 1 mine");
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/proved a mine, being explained/);
  await page.keyboard.press("]");
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/: 1, B, clue/);
  await expect(page.locator(".shaded")).toHaveCount(2);
});
