import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test as anyHost, expect } from "@playwright/test";
import { preview } from "vite";
import { cell, coach, drop, inSettings, press, SMALL, speak, test } from "./page.js";

const ERROR = "The coach could not be loaded.";

test.describe("when the worker cannot load", () => {
  test.use({ serviceWorkers: "block" });

  for (const [part, breakIt] of Object.entries({
    script: (route) => route.abort(),
    engine: async (route) => {
      const script = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/javascript", body: `self.fetch = () => Promise.reject();${script}` });
    },
  }))
    test(`its ${part}, a hint says so and can be asked for again`, async ({ page, context }) => {
      await context.route("**/worker-*.js", breakIt);
      await page.goto(SMALL);
      await cell(page, 3, 1).click();
      await press(page, "Hint");
      await expect(coach(page)).toContainText(ERROR);
      await expect(coach(page)).not.toContainText("Thinking");
      await context.unrouteAll();
      await press(page, "Hint");
      await expect(coach(page)).toContainText("There is a safe cell.");
    });

  test("an ending, a review and practice each offer another try", async ({ page, context }) => {
    await context.route("**/worker-*.js", (route) => route.abort());
    const main = page.getByRole("main");
    await page.goto(SMALL);
    await cell(page, 3, 1).click();
    await cell(page, 1, 1).click();
    await expect(main).toContainText(ERROR);
    await page.keyboard.press("v");
    for (const view of ["review", "practice"]) {
      if (view !== "review") await page.goto(`./#${view}`);
      await expect(page).toHaveURL(new RegExp(view));
      await expect(main).toContainText(ERROR);
      await expect(main).not.toContainText("Thinking");
    }
    await context.unrouteAll();
    await press(page, "Try again");
    await expect(cell(page, 9, 9)).toBeVisible();
  });
});

test("the styles need no light-dark(), and both themes colour the cells", async ({ page }) => {
  const sheets = readdirSync("dist/assets").filter((name) => name.endsWith(".css"));
  expect(sheets).not.toEqual([]);
  for (const name of sheets) expect(readFileSync(`dist/assets/${name}`, "utf8")).not.toContain("light-dark(");
  await page.goto(SMALL);
  await expect(cell(page, 1, 1)).toHaveCSS("background-color", "rgb(195, 205, 223)");
  await inSettings(page, "Dark");
  await expect(cell(page, 1, 1)).toHaveCSS("background-color", "rgb(65, 75, 97)");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 23, 29)");
});

anyHost("index.html loads on a host that redirects it, even offline", async ({ page, context }) => {
  const redirect = (request, response, next) =>
    request.url === "/index.html" ? response.writeHead(308, { location: "/" }).end() : next();
  const host = await preview({
    preview: { host: "127.0.0.1", port: 0 },
    plugins: [{ name: "redirect", configurePreviewServer: (server) => void server.middlewares.use(redirect) }],
  });
  try {
    const [address] = host.resolvedUrls.local;
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await page.goto(`${address}index.html`);
    await expect(cell(page, 9, 9)).toBeVisible();
  } finally {
    await host.close();
  }
});

test.describe("before the solvers have come", () => {
  test.use({ serviceWorkers: "block" });

  test("a no-guess game is dealt, from at most 1 MiB gzipped", async ({ page, context }) => {
    const fetched = new Set();
    await context.route("**/solver*.wasm", () => {});
    context.on("response", (response) => fetched.add(new URL(response.url()).pathname.replace("/some/where/", "")));
    await page.goto("./");
    await expect(page.locator(".mode")).toContainText("no guess");
    await cell(page, 5, 5).click();
    await expect(cell(page, 5, 5)).not.toHaveAccessibleName(/covered/);
    const files = [...fetched].filter(Boolean);
    for (const kind of [".wasm", ".ftl"]) expect(files.filter((name) => name.endsWith(kind))).toHaveLength(1);
    const kibibytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0) / 1024;
    console.log(`${kibibytes.toFixed(0)} KiB gzipped`);
    expect(kibibytes).toBeLessThanOrEqual(1024);
  });
});

test("after a panic the page says what happened, and goes on with the game", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  // The next call into the engine begins by writing its command as JSON.
  await page.evaluate(() => {
    const { stringify } = JSON;
    JSON.stringify = (value) => {
      if (!value?.input) return stringify(value);
      JSON.stringify = stringify;
      throw new Error("panicked at game.rs:7");
    };
  });
  await cell(page, 1, 2).click();
  await expect(page.getByRole("alert").filter({ hasText: "panicked at game.rs:7" })).toBeVisible();
  await cell(page, 1, 2).click();
  await cell(page, 1, 3).click();
  await expect(coach(page)).toContainText("You won");
});

test("the solvers, the readers and the other language are kept for use offline", async ({ page, context }) => {
  await page.goto(SMALL);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await page.reload();
  await press(page, "Hint");
  await expect(coach(page)).toContainText("safe");
  await speak(page, "한국어");
  await speak(page, "English");
  await page.goto("./");
  await expect(page.getByRole("timer")).toBeVisible();
  await drop(page, "board.txt", "3x3:1,2,3,4,5,6,0,7,8");
  await expect(page).toHaveURL(/#review/);
});
