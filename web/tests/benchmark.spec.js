import { expect } from "@playwright/test";
import { binkan, bringIn, cell, exported, press, shuffle, startCustom, test } from "./page.js";

/** Milliseconds from a key until the page, in a frame, shows what the selector matches. */
function timeKey(page, key, selector) {
  return page.evaluate(
    async ([key, selector]) => {
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [key, selector],
  );
}

function report(what, times) {
  times.sort((one, other) => one - other);
  console.log(
    `${what}: median ${times[times.length >> 1].toFixed(1)} ms, slowest ${times.at(-1).toFixed(1)} ms, of ${times.length}`,
  );
}

test("Expert deals and hints @benchmark", async ({ page }) => {
  const [deals, hints] = [[], []];
  await page.goto("./");
  await press(page, "Expert");
  for (let seed = 1; seed <= 10; seed++) {
    await startCustom(page, { Seed: String(seed) });
    await expect(cell(page, 8, 15)).toBeVisible();
    await expect(page.locator(".open")).toHaveCount(0);
    deals.push(await timeKey(page, "Enter", ".open"));
    for (let move = 0; move < 10; move++) {
      hints.push(await timeKey(page, "i", ".lead"));
      await timeKey(page, "i", ".clue");
      await timeKey(page, "i", ".safe");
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
    times.push(await timeKey(page, "/", ".lead"));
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

test("the work of drawing an Expert move @benchmark", async ({ page }) => {
  // Each frame's script, style and layout are timed. The wait for the frame is not.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request(() => {
        const start = performance.now();
        draw();
        document.body.getBoundingClientRect();
        window.onDrawn?.(performance.now() - start);
      });
  });
  const times = [];
  await page.goto("./");
  await press(page, "Expert");
  await startCustom(page, { Seed: "1" });
  await cell(page, 8, 15).click();
  await expect(cell(page, 8, 15)).toHaveClass(/open/);
  while (times.length < 100) {
    for (const lit of [".lead", ".clue", ".safe"]) await timeKey(page, "i", lit);
    times.push(
      await page.evaluate(async () => {
        const start = performance.now();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        const handled = performance.now() - start;
        return handled + (await new Promise((done) => (window.onDrawn = done)));
      }),
    );
  }
  report("an Expert move", times);
});

test("exporting 3,000 games @benchmark", async ({ page }) => {
  const log = Array.from({ length: 200 }, (_, move) => `${move * 100} ${"DU"[move % 2]}\n`).join("");
  const game = (id) => `binkan-replay 1\nid ${id}\norigin random\nboard 3x3:1,2,3,4,5,6,0,7,8\n${log}`;
  await page.goto("./#progress");
  expect(await bringIn(page, Array.from({ length: 3000 }, (_, id) => game(id + 1)).join(""))).toContain(
    "Imported: 3000.",
  );
  const start = Date.now();
  await exported(page);
  console.log(`exporting 3,000 games of 200 moves: ${Date.now() - start} ms`);
});

test("a click on Expert under the strict rule, and an Evil deal @benchmark", async ({ page }) => {
  const [deals, clicks] = [[], []];
  const enter = () => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    return performance.now() - start;
  };
  await page.goto("./");
  await page.locator(".mode").click();
  for (const label of ["Strict", "Evil"]) await press(page, label);
  await page.getByRole("dialog").getByRole("button", { name: "Expert" }).click();
  for (let seed = 1; seed <= 10; seed++) {
    await startCustom(page, { Seed: String(seed) });
    await expect(page.locator(".open")).toHaveCount(0);
    deals.push(await timeKey(page, "Enter", ".open"));
    for (let move = 0; move < 30; move++) {
      while ((await page.locator(".safe").count()) === 0) await timeKey(page, "i", ".lead");
      clicks.push(await page.evaluate(enter));
      await expect(page.locator(".safe")).toHaveCount(0);
    }
  }
  report("an Evil Expert deal", deals);
  report("a strict click, until it is saved", clicks);
});
