/** What a player does most, in each browser besides Chromium. */

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Button, Key } from "selenium-webdriver";
import { NEARLY_SOLVED, SMALL } from "../page.js";
import { paint, ROWS } from "../painting.js";
import { BROWSERS } from "./drivers.js";
import { Visit } from "./visit.js";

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
        }),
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
      assert.match(backup, /^binkan-backup 1\n.*board 3x3/s);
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
      await page.see("is safe");
      assert.equal(await page.evaluate(() => document.querySelector("textarea").value), ROWS.join("\n"));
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
