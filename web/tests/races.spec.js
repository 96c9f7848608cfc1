import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { binkan, cell, coach, gauge, NEARLY_SOLVED, press, SMALL } from "./page.js";

const executablePath = process.env.CHROMIUM ?? ["/usr/bin/chromium", "/usr/bin/google-chrome"].find(existsSync);

/** The real server, under a made-up name. To a browser that is plain HTTP, with no locks, clipboard or service worker. */
const test = base.extend({
  launchOptions: [
    { executablePath, args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1"] },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const program = spawn("../target/debug/binkan", ["serve", "--port", "0", "--page", "dist"]);
    let room;
    for await (room of createInterface(program.stdout)) if (room.includes("#room=")) break;
    await use({ program, room: room.replace("127.0.0.1", "classroom.test") });
    program.kill();
  },
});

const rows = (page) =>
  page
    .locator(".table li")
    .allInnerTexts()
    .then((all) => all.map((row) => row.replace(" (you)", "")));
const choose = (page, name) => page.getByRole("button", { name }).click();

async function pupil(browser, room, name) {
  const context = await browser.newContext({
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  });
  const page = await context.newPage();
  await page.goto(room);
  await choose(page, "Join the race");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await press(page, "OK");
  await expect(page.locator(".table .own")).toBeVisible();
  return page;
}

/** The keys that solve the 3x3 board in view. */
async function solution(page) {
  await expect(page.locator(".tile")).toHaveCount(8);
  const board = Array(9).fill(0);
  for (const label of await page.locator(".tile").evaluateAll((all) => all.map((tile) => tile.ariaLabel))) {
    const [tile, row, column] = label.match(/\d+/g).map(Number);
    board[row * 3 + column - 4] = tile;
  }
  const [{ moves }] = binkan(["slide", "solve", `3x3:${board}`, "--json"]);
  return moves.replace(/(\D)(\d*)/g, (_, way, times) => ({ U: "w", D: "s", L: "a", R: "d" })[way].repeat(times || 1));
}

const PUPILS = Number(process.env.PUPILS ?? 3);

test("one link takes a class over plain HTTP through three rounds to one table", async ({ page, browser, server }) => {
  test.slow();
  await page.goto(server.room);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await choose(page, "Watch");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const pupils = [];
  for (let count = 0; count < PUPILS; count++)
    pupils.push(await pupil(browser, await page.getByLabel("Link").inputValue(), count ? "Kim" : "<b>Mina"));
  await press(page, "Board and rounds");
  await press(page, "3x3");
  await press(page, "Close");
  await expect(pupils[0].getByRole("heading", { name: "3x3" })).toBeVisible();
  await expect(pupils[0].getByRole("button", { name: "Start" })).toHaveCount(0);

  for (const start of ["Start", "Next round", "Next round"]) {
    await press(page, start);
    await expect(pupils[0].locator(".sheet h2.won")).toBeVisible();
    const keys = await solution(pupils[0]);
    await pupils[1].keyboard.type(keys.slice(0, 2));
    await pupils[1].reload();
    await expect(gauge(pupils[1])).toHaveText("2");
    for (const [index, each] of pupils.entries()) await each.keyboard.type(keys.slice(index === 1 ? 2 : 0));
    await expect(page.getByRole("button", { name: "Results and reviews" })).toBeVisible();
  }
  await expect(coach(page)).toContainText("The race goes to <b>Mina");
  const table = await rows(page);
  expect(table).toHaveLength(PUPILS);
  for (const each of pupils) await expect.poll(() => rows(each)).toEqual(table);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await press(pupils[2], "Results and reviews");
  // The first row comes where that button was, so a quicker press would be a double click.
  await pupils[2].waitForTimeout(600);
  await choose(pupils[2], "Mina");
  await press(pupils[2], "Side by side");
  await expect(pupils[2].locator(".half")).toHaveCount(2);
  for (const each of pupils) await each.context().close();
});

test("a second tab takes the seat, and the game is finished and kept after the server is killed", async ({
  browser,
  server,
}) => {
  const first = await pupil(browser, server.room, "Mina");
  await press(first, "Board and rounds");
  await press(first, "3x3");
  await press(first, "Close");
  await press(first, "Start");
  const keys = await solution(first);
  await first.keyboard.type(keys.slice(0, 2));
  const second = await first.context().newPage();
  await second.goto(server.room);
  await expect(coach(first)).toContainText("open in another window");
  await expect(gauge(second)).toHaveText("2");

  server.program.kill("SIGKILL");
  await once(server.program, "exit");
  await expect(coach(second)).toContainText("You can still finish the board");
  await second.keyboard.type(keys.slice(2));
  await press(second, "Take your game home");
  const [result] = binkan(["results", await second.getByLabel("Link", { exact: true }).inputValue(), "--json"]);
  expect(result).toMatchObject({ player: "Mina", won: true, moves: keys.length });
  await second.evaluate(() => (location.hash = "history"));
  await expect(second.locator(".games li")).toHaveText([/Solved/]);
  await first.context().close();
});

test("over plain HTTP two tabs never write one journal", async ({ page, context, server }) => {
  const home = server.room.split("#")[0];
  await page.clock.install();
  await page.goto(new URL(SMALL, home).href);
  await cell(page, 3, 1).click();
  await page.reload();
  await expect(page.locator(".open")).toHaveCount(8);
  const other = await context.newPage();
  await other.goto(home);
  await expect(other.getByRole("timer")).toBeVisible();
  await expect(other.locator(".open")).toHaveCount(0);

  // The first tab has slept for so long that its lease has run out.
  const third = await context.newPage();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes("lease"))
      .map((key) => localStorage.setItem(key, `${localStorage[key].split(" ")[0]} 0`)),
  );
  await third.goto(home);
  await third.clock.runFor(1000);
  await expect.poll(() => third.clock.runFor(100).then(() => third.locator(".open").count())).toBe(8);
  // The tabs share one clock, so the first may have woken already and let the board go.
  for (const covered of await cell(page, 1, 1).all()) await covered.click({ button: "right", force: true });
  await page.clock.resume();
  await expect(page.locator(".open")).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("flag 1 1");
});

test("a page on a static host shows no race controls", async ({ page, server }) => {
  for (const [address, count] of [
    [NEARLY_SOLVED, 0],
    [server.room.split("#")[0], 1],
  ]) {
    await page.goto(address);
    await page.locator(".mode").click();
    await expect(page.getByRole("dialog")).toContainText("Daily");
    await expect(page.getByRole("button", { name: "Live race" })).toHaveCount(count);
  }
});
