import { expect } from "@playwright/test";
import { binkan, cell, press, shuffle, startCustom, test } from "./page.js";

/** Milliseconds from a key until the page, in a frame, shows what the selector matches. */
function timeKey(page, code, selector) {
  return page.evaluate(
    async ([code, selector]) => {
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [code, selector],
  );
}

function report(what, times) {
  times.sort((one, other) => one - other);
  console.log(
    `${what}: median ${times[times.length >> 1].toFixed(0)} ms, slowest ${times.at(-1).toFixed(0)} ms, of ${times.length}`,
  );
}

test("Expert deals and hints @benchmark", async ({ page }) => {
  const [deals, hints] = [[], []];
  await page.goto("./");
  await page.getByLabel("No guessing").check();
  await press(page, "Expert");
  for (let seed = 1; seed <= 10; seed++) {
    await startCustom(page, { Seed: String(seed) });
    await expect(cell(page, 8, 15)).toBeVisible();
    await expect(page.locator(".open")).toHaveCount(0);
    deals.push(await timeKey(page, "Enter", ".open"));
    for (let move = 0; move < 10; move++) {
      hints.push(await timeKey(page, "KeyI", ".lead"));
      await timeKey(page, "KeyI", ".clue");
      await timeKey(page, "KeyI", ".safe");
      await timeKey(page, "Enter", ".mines:not(:has(.safe))");
    }
  }
  report("a no-guess Expert deal", deals);
  report("an Expert hint", hints);
});

test("the first 4x4 hint of a first visit @benchmark", async ({ browser }) => {
  const times = [];
  for (const { board } of binkan(["slide", "generate", "--seed", "1", "--count", "9", "--json"])) {
    const page = await browser.newPage();
    await page.goto(`./#board=4x4:${board.replaceAll(/[ /]/g, ",")}`);
    await expect(page.locator(".tile")).toHaveCount(15);
    times.push(await timeKey(page, "KeyI", ".lead"));
    await expect(page.getByRole("status")).toContainText("The shortest way home");
    await page.close();
  }
  report("the first 4x4 hint", times);
});

test("a move late in a long game @benchmark", async ({ page }) => {
  await page.goto("./#board=3x3:8,6,7,2,5,4,3,0,1");
  await expect(page.locator(".tile")).toHaveCount(8);
  for (const [skipped, reached] of [
    [0, 200],
    [1600, 2000],
    [17_800, 20_000],
  ]) {
    await shuffle(page, skipped);
    console.log(`a move near move ${reached}: ${(await shuffle(page, 200)).toFixed(2)} ms`);
  }
});
