import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";

/** `*..*` over two clear rows. Opening the last row leaves the first, where 1,2 and 1,3 are safe. */
export const SMALL = "./#board=4x3:u900";
export const NEARLY_SOLVED = "./#board=3x3:1,2,3,4,5,6,0,7,8";

export const cell = (page, row, column) => page.getByRole("gridcell", { name: `Row ${row}, column ${column}:` });
export const coach = (page) => page.getByRole("status").first();
export const gauge = (page) => page.locator(".gauge.moves > span").first();
export const speak = (page, label) => page.locator("select.languages").selectOption({ label });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** Runs the terminal program, and gives its lines of JSON. */
export function binkan(args, input = "") {
  const env = { ...process.env, BINKAN_HOME: base.info().outputPath("home"), LC_ALL: "C" };
  const output = execFileSync("../target/debug/binkan", args, { input, env, encoding: "utf8" });
  return args.includes("--json") ? output.trim().split("\n").map(JSON.parse) : output;
}

/** The code of a win on a small board of its own, which took so many milliseconds. */
export function challenge(name, id, millis) {
  const replay = `binkan-replay 1\nid ${id}\norigin random\nboard 4x4:u9000\n0 open 3 1\n${millis - 400} open 1 2\n${millis} open 1 3\n`;
  return execFileSync("../target/debug/binkan", ["challenge", "-", "--name", name], {
    input: replay,
    encoding: "utf8",
  }).trim();
}

/** Slides the tile above the blank down and up again, and gives the milliseconds that a move took. */
export function shuffle(page, moves) {
  return page.evaluate((moves) => {
    const start = performance.now();
    for (let move = 0; move < moves; move++)
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: move % 2 ? "ArrowUp" : "ArrowDown", bubbles: true }),
      );
    return (performance.now() - start) / moves;
  }, moves);
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(bytes)]],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** It waits for the game, since the title is drawn while a saved one is still being looked for. */
async function openPanel(page) {
  await page.locator(".gauge").first().waitFor({ state: "attached" });
  await page.locator(".mode").click();
}

/** Starts a size by way of the panel, which a phone has too. */
export async function startSize(page, name) {
  await openPanel(page);
  await page.getByRole("dialog").locator(".links").getByRole("button", { name }).click();
}

/** Clicks each of these in the panel for size and mode, and closes it. */
export async function chooseMode(page, ...labels) {
  await openPanel(page);
  for (const name of labels) await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await page.keyboard.press("Escape");
}

export async function startCustom(page, fields) {
  await startSize(page, "Custom");
  for (const [label, value] of Object.entries(fields)) await page.getByRole("dialog").getByLabel(label).fill(value);
  await press(page, "Start");
}

/** Clicks each of these in the settings, and closes them. */
export async function inSettings(page, ...labels) {
  await press(page, "Settings");
  for (const label of labels) await page.getByRole("dialog").getByText(label, { exact: true }).click();
  await page.keyboard.press("Escape");
}

export async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return download.path();
}

export async function chooseToImport(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles({ name: "games.binkan", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Imports a file, answers its summary with a button or closes it, and gives what it said. */
export async function bringIn(page, text, answer) {
  await chooseToImport(page, text);
  const said = await page.getByRole("dialog").innerText();
  await (answer ? press(page, answer) : page.keyboard.press("Escape"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return said;
}

/** Every test fails on an uncaught error, or on a request to another host. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on(
      "request",
      (request) => /^https?:\/\/(?!127\.0\.0\.1:4174\/some\/where\/)/.test(request.url()) && faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});
