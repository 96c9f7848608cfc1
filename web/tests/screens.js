import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { drawn } from "./hand.js";
import { challenge } from "./page.js";
import { paint, ROWS } from "./painting.js";

const GAMES = readFileSync("../crates/binkan/tests/fixtures/home-0.1.0-output/export-all.binkan");
const cells = (page) => page.getByRole("gridcell");
const tool = (page, action) => page.locator(`[data-action=${action}]`);

async function visit(page, address, selector) {
  await page.goto(`./#${address}`);
  await expect(page.locator(selector).first()).toBeVisible();
}

async function hints(page, count) {
  for (let asked = 0; asked < count; asked++) {
    await tool(page, "hint").click();
    await expect(page.locator(".lead")).toBeVisible();
  }
}

async function upload(page, press, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press.click()]);
  await chooser.setFiles(file);
}

/** A game's ending has a lead too, so that alone does not show that its review has come. */
async function review(page) {
  await tool(page, "review").click();
  await page.locator(".graph").waitFor();
  await page.locator(".lead").waitFor();
}

/** Every screen, in any language. Each goes on from the one before it, and lists what the player needs next. */
const SCREENS = [
  ["a first visit", (page) => visit(page, "", ".welcome"), ".welcome button, .speech .quiet"],
  ["the modes", (page) => page.locator(".mode").click(), "dialog .links button"],
  [
    "a custom size",
    async (page) => {
      await page.locator(".mode").click();
      await page.locator("dialog .links button").nth(3).click();
    },
    "dialog input, dialog .primary",
  ],
  ["settings", (page) => page.locator(".switches button").last().click(), "dialog h2"],
  ["help", (page) => page.keyboard.press("?"), "dialog h2"],
  [
    "a hint with the odds",
    async (page) => {
      await visit(page, "board=4x3:u900", "#cell-11:last-child");
      await cells(page).nth(8).click();
      await hints(page, 3);
      await tool(page, "odds").click();
    },
    ".lead",
  ],
  ["a pause", (page) => tool(page, "pause").click(), ".veil button"],
  [
    "a loss",
    async (page) => {
      await page.locator(".veil button").click();
      await cells(page).first().click();
      await expect(page.locator(".mines .safe").first()).toBeVisible();
    },
    "h2.lost, .lead",
  ],
  ["a review", (page) => tool(page, "review").click(), ".lead, .graph input"],
  [
    "a proof's steps",
    async (page) => {
      await visit(page, "analysis=mines/3/1CCCC/11CCC", "[data-action=step]");
      await tool(page, "step").click();
    },
    ".lead, .offers button",
  ],
  [
    "a daily's result",
    async (page) => {
      await visit(page, "slide", ".tile");
      await page.locator(".mode").click();
      await page.locator("dialog .links button").nth(9).click();
      await hints(page, 1);
      await tool(page, "show").click();
      await page.locator(".offers button").waitFor({ state: "detached" });
      await expect(page.locator(".lead")).toBeVisible();
      for (let step = 0; step < 100; step++) await page.keyboard.press(".");
      await expect(page.locator("h2.won")).toBeVisible();
    },
    "h2.won, .offers button",
  ],
  [
    "a sliding hint",
    async (page) => {
      await visit(page, "board=3x3:1,2,3,4,5,6,0,7,8", "[data-action=hint]");
      await hints(page, 1);
    },
    ".lead, .offers button",
  ],
  ["a sliding win", (page) => page.getByRole("img", { name: "8:" }).click(), "h2.won"],
  ["sharing", (page) => tool(page, "share").click(), "dialog .table button"],
  [
    "a name",
    async (page) => {
      await tool(page, "share").click();
      await page.locator("dialog .table button").first().click();
    },
    "dialog input, dialog .primary",
  ],
  [
    "a challenge to send",
    async (page) => {
      await tool(page, "share").click();
      await page.locator("dialog .table button").first().click();
      await page.locator("dialog input").fill("Jun");
      await page.keyboard.press("Enter");
    },
    ".link-box .primary",
  ],
  ["a sliding review", review, ".lead, .graph input"],
  ["a challenge", (page) => visit(page, `challenge=${challenge("Mina", 1, 4450)}`, ".rivals"), ".lead, .rivals div"],
  [
    "a challenge's result",
    async (page) => {
      for (const at of [8, 1, 2]) await cells(page).nth(at).click();
    },
    ".offers button, .lead",
  ],
  ["side by side", review, ".half .rivals, .lead, .graph input"],
  ["a table", (page) => visit(page, "contest", ".table"), ".lead, .table button"],
  ["the challenges", (page) => visit(page, "contests", ".table"), ".links button"],
  ["learn", (page) => visit(page, "learn", ".path"), ".next button"],
  ["a lesson", (page) => page.locator(".path li > :first-child").nth(2).click(), ".speech .plain"],
  ["a lesson's page done", (page) => cells(page).nth(4).click(), "h2.won, .offers .primary"],
  [
    "a puzzle",
    async (page) => {
      await visit(page, "learn", ".path");
      await page.locator(".links button").filter({ hasText: "600" }).click();
    },
    ".lead",
  ],
  [
    "a puzzle's answer",
    (page) => page.locator('[role=gridcell][data-shows="."]').first().click(),
    ".speech .quiet, .tools .primary",
  ],
  ["the calendar", (page) => visit(page, "daily", ".week"), ".links:first-of-type button"],
  ["analysis", (page) => visit(page, "analysis=mines/2/CCCC/1111/0000", ".brushes"), ".lead, .count input"],
  [
    "a screenshot",
    async (page) => {
      const file = { name: "x.png", mimeType: "image/png", buffer: await paint(page, ROWS) };
      await upload(page, page.locator(".tools .primary"), file);
      await expect(page.locator(".screenshot").first()).toBeAttached();
    },
    ".words > :first-child > :first-child, .count input",
  ],
  ["a real puzzle's step", (page) => page.locator(".picker button").last().click(), ".step, [data-action=step]"],
  [
    "entering a real puzzle",
    async (page) => {
      await tool(page, "new").click();
      await page.locator("dialog .links button").nth(1).click();
      for (const key of [0, 1, 2, 3, 4]) await page.locator(".keypad button").nth(key).click();
    },
    ".keypad button",
  ],
  [
    "an impossible puzzle",
    async (page) => {
      for (const key of [5, 6, 7, 8, 9, 10, 11, 12, 14, 13]) await page.locator(".keypad button").nth(key).click();
    },
    ".lead, .speech .plain, .offers button",
  ],
  [
    "an import",
    async (page) => {
      await visit(page, "history", ".files");
      await upload(page, page.locator(".files button").first(), {
        name: "a.binkan",
        mimeType: "text/plain",
        buffer: GAMES,
      });
    },
    "dialog h2",
  ],
  ["the history", (page) => expect(page.locator(".games li").first()).toBeVisible(), ".picker button"],
  ["claiming games", (page) => visit(page, "claim", ".links"), ".links:first-of-type button"],
  [
    "insights",
    async (page) => {
      await page.locator(".links button").first().click();
      await visit(page, "progress", "figure");
    },
    ".picker button",
  ],
];

/** Comes to each screen in turn, and looks at it once it has settled. */
export async function tour(page, look) {
  for (const [name, reach, needed] of SCREENS) {
    await reach(page);
    // Until a frame has been drawn, what is needed may be found on the screen before.
    await drawn(page);
    await expect(page.locator(needed).first(), name).toBeVisible();
    await expect(page.locator(".thinking")).toHaveCount(0);
    await look(name, needed);
    if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
}
