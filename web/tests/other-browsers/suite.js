/** What a player does most, in each browser besides Chromium. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, before, describe, it } from "node:test";
import { Button, Key } from "selenium-webdriver";
import { challenge, NEARLY_SOLVED, SMALL } from "../page.js";
import { paint, ROWS } from "../painting.js";
import { BROWSERS } from "./drivers.js";
import { Visit } from "./visit.js";

const binkan = (...args) =>
  JSON.parse(execFileSync("../target/debug/binkan", [...args, "--json"], { encoding: "utf8" }).split("\n")[0]);

async function solve(page) {
  await page.goto(NEARLY_SOLVED);
  await page.click(page.find('[role=img][aria-label^="8:"]'));
  await page.see("Solved!");
}

for (const [name, start] of Object.entries(BROWSERS))
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await start();
      await browser.driver.manage().window().setRect({ width: 1200, height: 900 });
    });
    after(() => browser?.stop());

    /** The test may ask for several visits, which share no storage. */
    const test = (title, run) =>
      it(title, (context) =>
        run(async () => {
          const page = await Visit.begin(browser.driver);
          context.after(() => page.end());
          return page;
        }, context),
      );

    test("Minesweeper is hinted, flagged, reloaded and won by a chord", async (visit) => {
      const page = await visit();
      await page.goto(SMALL);
      await page.click(page.cell(3, 1));
      await page.press("Hint");
      await page.see("There is a safe cell.");
      await page.type(`${Key.ARROW_UP}${Key.ARROW_UP}f`);
      await page.cell(1, 1, "flag");
      await page.reload();
      await page.cell(1, 1, "flag");
      await page.click(page.cell(2, 2));
      await page.see("You won!");
    });

    test("a sliding game is played by keys, reloaded, hinted and reviewed", async (visit) => {
      const page = await visit();
      await page.goto("./#board=4x4:1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15");
      await page.type(Key.ARROW_LEFT);
      await page.find('[aria-label^="13: row 4, column 1"]');
      await page.reload();
      await page.press("Hint");
      await page.see("2 moves");
      await page.type(Key.ARROW_LEFT + Key.ARROW_LEFT);
      await page.see("Solved!");
      await page.type("v");
      await page.find("[data-route=review] input[type=range]");
    });

    test("a backup is restored in an empty browser", async (visit) => {
      const [first, second] = [await visit(), await visit()];
      await solve(first);
      await first.goto("./#history");
      await first.find("main li");
      const backup = await first.download("Export");
      assert.match(backup, /^binkan-backup \d\n.*board 3x3/s);
      await second.goto("./#history");
      await second.upload("Import", "backup.binkan", backup);
      await second.see("Imported: 1.");
      await second.reload();
      await second.find("main li");
      assert.equal(await second.download("Export"), backup);
    });

    test("a screenshot is read", async (visit) => {
      const page = await visit();
      await page.goto("./#analysis");
      await page.upload("Screenshot", "board.png", await paint(page, ROWS));
      await page.find(".screenshot");
      await page.see("is safe");
      assert.equal(await page.evaluate(() => document.querySelector("textarea").value), ROWS.join("\n"));
    });

    test("a challenge is raced and answered", async (visit) => {
      const page = await visit();
      await page.goto(`./#challenge=${challenge("Mina", 1, 60_000)}`);
      await page.see("Mina did this board in");
      await page.click(page.cell(3, 1));
      for (const column of [2, 3]) await page.click(page.cell(1, column));
      await page.see("You beat Mina");
      await page.press("Reply");
      await page.giveName("Jun");
      const link = await (await page.find(".link-box input")).getAttribute("value");
      assert.equal(binkan("results", link).player, "Jun");
    });

    test("a race is joined, reloaded and won", async (visit, context) => {
      const server = spawn("../target/debug/binkan", ["serve", "--port", "0", "--page", "dist"]);
      context.after(() => server.kill());
      let room;
      for await (room of createInterface(server.stdout)) if (room.includes("#room=")) break;
      const page = Object.assign(await visit(), { address: new URL(room).origin });
      await page.goto(room);
      await page.press("Join the race");
      await page.giveName("Jun");
      for (const name of ["Board and rounds", "3x3", "Close", "Start"]) await page.press(name);
      await page.find(".tile");
      await page.reload();
      await page.find(".tile");
      const board = Array(9).fill(0);
      for (const label of await page.evaluate(() =>
        [...document.querySelectorAll(".tile")].map((it) => it.ariaLabel),
      )) {
        const [tile, row, column] = label.match(/\d+/g).map(Number);
        board[row * 3 + column - 4] = tile;
      }
      const { moves } = binkan("slide", "solve", `3x3:${board}`);
      const keys = { U: "w", D: "s", L: "a", R: "d" };
      await page.type(moves.replace(/(\D)(\d*)/g, (_, way, times) => keys[way].repeat(times || 1)));
      await page.see("Results and reviews");
    });

    test("it loads, hints and plays offline", async (visit) => {
      const page = await visit();
      await page.goto(SMALL);
      await page.click(page.cell(3, 1));
      await page.goOffline();
      await page.reload();
      await page.press("Hint");
      await page.see("There is a safe cell.");
      await solve(page);
    });

    // It is last, because WebKit's driver never lets go of the right button.
    test("the right button flags", async (visit) => {
      const page = await visit();
      await page.goto(SMALL);
      await page.click(page.cell(3, 1));
      await page.click(page.cell(1, 1), Button.RIGHT);
      await page.cell(1, 1, "flag");
    });
  });
