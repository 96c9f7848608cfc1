import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { binkan, cell, challenge, coach, press, test } from "./page.js";

const rows = (page) => page.locator(".table li");

async function win(page, pause = 0) {
  await cell(page, 3, 1).click();
  await page.waitForTimeout(pause);
  for (const column of [2, 3]) await cell(page, 1, column).click();
}

async function nameAndLink(page, name) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

async function addLinks(page, text) {
  await page.getByRole("button", { name: "Add links" }).click();
  await page.getByLabel("Links", { exact: true }).fill(text);
  await press(page, "Add");
}

async function exportedTable(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export as CSV")]);
  return readFileSync(await download.path(), "utf8").replace("\ufeff", "");
}

test("a desktop, a phone and a terminal play one board and end with one table", async ({ page, browser }) => {
  await page.goto("./#board=4x4:u9000");
  await win(page, 1500);
  await press(page, "Share");
  await page.getByRole("button", { name: "Challenge a friend" }).click();
  const first = await nameAndLink(page, "<b>Mina");

  const phone = await browser.newPage({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  await phone.goto(first);
  await expect(coach(phone)).toContainText("<b>Mina did this board in");
  await cell(phone, 1, 1).tap();
  await expect(coach(phone)).toContainText("Start at the marked cell.");
  await phone.reload();
  await expect(phone.locator(".rivals dt")).toHaveText(["You", "<b>Mina"]);
  await win(phone);
  await expect(coach(phone)).toContainText("You beat <b>Mina by");
  await press(phone, "Reply");
  const second = await nameAndLink(phone, "=준");

  const record = test.info().outputPath("game.binkan");
  binkan(["mines", "--board", first, "--record", record], "3 1\n1 1\n");
  const third = binkan(["challenge", record, "--name", "Ada"]);
  const table = binkan(["results", first, second, third, "--csv"]);

  await page.goto(second);
  await expect(coach(page)).toContainText("=준 beat you by");
  await addLinks(page, `Ada: ${third}`);
  await press(phone, "Table");
  await addLinks(phone, `${third} and again ${second}`);
  for (const each of [page, phone]) {
    await each.reload();
    await expect(rows(each)).toHaveText([/=준/, /<b>Mina/, /Ada.*Lost/]);
    expect(await exportedTable(each)).toBe(table);
  }
  await page.goto("./#history");
  await expect(page.locator(".games li")).toHaveCount(1);
  await phone.close();
});

test("the two games play side by side, and the place outlasts a reload", async ({ page }) => {
  await page.goto(`./#challenge=${challenge("Mina", 1, 60_000)}`);
  await win(page);
  await expect(coach(page)).toContainText("You beat Mina");
  await press(page, "Review");
  await expect(page.getByRole("grid")).toHaveCount(2);
  await press(page, "Next stretch");
  await expect(coach(page)).toContainText("Mina paused there for 59.60 s.");
  await page.getByRole("slider").fill("3000");
  await page.reload();
  await expect(page.locator(".half dd")).toHaveText(["100%", "85%"]);
});

test("a link that was cut short says so", async ({ page }) => {
  await page.goto(`./#challenge=${challenge("Mina", 1, 4450).slice(0, -20)}`);
  await expect(coach(page)).toContainText("was cut short");
});
