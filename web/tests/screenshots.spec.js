import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { binkan, cell, coach, press, SMALL, test } from "./page.js";
import { paint, ROWS } from "./painting.js";

const SMUDGED = ROWS.with(8, "......K..");

async function give(page, kind, png) {
  await page.getByRole("main").waitFor();
  return page.evaluate(
    ([kind, base64]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "x.png", { type: "image/png" }));
      const options = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
    },
    [kind, png.toString("base64")],
  );
}

const text = (page) => page.getByLabel("Paste or edit");

test("a pasted screenshot gives a hint, then the odds, and later works offline", async ({ page, context }) => {
  await page.goto(SMALL);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const png = await paint(page, ROWS);
  await give(page, "paste", png);
  await expect(text(page)).toHaveValue(binkan(["mines", "read", "-"], png).trim());
  await expect(text(page)).toHaveValue(ROWS.join("\n"));
  await expect(coach(page)).toContainText(/is safe.*Give the number of mines/);
  await expect(page.locator(".risky")).toHaveCount(0);
  await expect(page.getByLabel("Mines", { exact: true })).toBeFocused();
  await press(page, "10 (Beginner)");
  await expect(page.locator(".risky").first()).toBeVisible();

  await context.setOffline(true);
  await page.goto("./#learn");
  await page.reload();
  await expect(page.getByRole("link", { name: "Learn" })).toBeVisible();
  await give(page, "drop", png);
  await expect(page.getByRole("img", { name: "The board in the screenshot" })).toBeVisible();
});

test("an unsure cell is shown beside the picture, and one tap corrects it", async ({ page }) => {
  await page.goto("./#analysis");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Screenshot")]);
  await chooser.setFiles({ name: "x.png", mimeType: "image/png", buffer: await paint(page, SMUDGED) });
  await expect(cell(page, 9, 7)).toHaveAccessibleName(/unsure/);
  await expect(coach(page)).toContainText("whatever the unsure ones show");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await expect(page.getByRole("group", { name: "What does" })).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("img", { name: "The board in the screenshot" })).toBeVisible();
  await cell(page, 9, 7).click();
  await page.getByRole("group", { name: "What does row 9, column 7 show?" }).getByText("2").click();
  await expect(cell(page, 9, 7)).toHaveAccessibleName(/: 2$/);
  await expect(coach(page)).not.toContainText("unsure");
  await page.getByRole("link", { name: "Learn" }).click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("data:image");
});

test("a picture that gives no position says why, and the game goes on", async ({ page }) => {
  await page.goto(SMALL);
  const whole = await paint(page, ROWS);
  for (const [png, cause] of [
    [await paint(page, []), "No Minesweeper board"],
    [whole.subarray(0, 40), "damaged"],
    [await paint(page, [], [9000, 6000]), "9000x6000"],
  ]) {
    await give(page, "paste", png);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expect(page).toHaveURL(/#mines/);
});

test("the reader is at most 320 KiB gzipped", () => {
  const files = readdirSync("dist/assets").filter((name) => name.startsWith("screenshot"));
  const kibibytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/assets/${name}`)).length, 0) / 1024;
  console.log(`${kibibytes.toFixed(0)} KiB gzipped`);
  expect(files).toHaveLength(2);
  expect(kibibytes).toBeLessThanOrEqual(320);
});

test("a position is painted by dragging, typed, undone and shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#analysis=mines/2/CCCC/CCCC/CCCC");
  await cell(page, 2, 1).dragTo(cell(page, 2, 4));
  await page.keyboard.type("1000");
  await page.keyboard.press("Control+z");
  await expect(text(page)).toHaveValue("....\n1111\n00..");
  await press(page, "Share");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#analysis=mines\/2\/CCCC\/1111\/00CC$/);
});

test("the part of a cut board that is in view is read, and gets no odds", async ({ page }) => {
  await page.goto("./#analysis");
  await give(page, "paste", await paint(page, ROWS, [420, 300]));
  await expect(coach(page)).toContainText("may go on at the bottom");
  await expect(page.getByLabel("Mines", { exact: true })).toHaveCount(0);
});
