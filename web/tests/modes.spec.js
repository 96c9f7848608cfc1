import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { Hand, middle } from "./hand.js";
import { cell, chooseMode, coach, gauge, inSettings, NEARLY_SOLVED, press, SMALL, test } from "./page.js";

const mode = (page) => page.locator(".mode");

test("the panel sets the rule and the difficulty, and a link carries them", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await chooseMode(page, "Strict", "Evil");
  await cell(page, 5, 5).click();
  await expect(cell(page, 5, 5)).toHaveClass(/open/);
  await press(page, "Share");
  await expect(page.getByRole("alert")).toContainText("was copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await (await context.browser().newContext({ locale: "en" })).newPage();
  await other.goto(link);
  await expect(mode(other)).toContainText("Evil · Strict");
});

test("a 50/50 is won under the fair rule, and still after a reload", async ({ page }) => {
  await page.goto("./#board=2x3:u80+fair");
  await cell(page, 3, 1).click();
  await cell(page, 1, 1).click();
  await page.reload();
  await expect(coach(page)).toContainText("You won");
});

test("a held button presses cells in, and the face restarts", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  await cell(page, 1, 1).hover();
  await page.mouse.down();
  await expect(page.locator(".pressed")).toHaveCount(1);
  await cell(page, 2, 2).hover();
  await expect(page.locator(".pressed")).toHaveCount(3);
  await page.mouse.up();
  await expect(page.locator(".pressed")).toHaveCount(0);
  await press(page, "New game");
  await expect(page.locator(".open")).toHaveCount(0);
});

test("keys act at the pointer, and options and looks are kept", async ({ page }) => {
  await page.goto(SMALL);
  await inSettings(page, "Classic", "24", "Keys act on the cell under the mouse", "Question marks", "Live 3BV/s");
  await page.reload();
  await cell(page, 3, 1).hover();
  await page.keyboard.press("Space");
  await cell(page, 1, 4).hover();
  for (const key of ["f", "f"]) await page.keyboard.press(key);
  await expect(cell(page, 1, 4)).toHaveText("?");
  await expect(cell(page, 1, 4)).toHaveCSS("background-color", "rgb(198, 198, 198)");
  expect((await cell(page, 1, 4).boundingBox()).width).toBe(24);
  await expect(page.locator(".gauge.pace")).toBeVisible();
});

test("a key is changed, even to that of Details, and a clash is named", async ({ page }) => {
  await page.goto(SMALL);
  await press(page, "Settings");
  await page.getByText("Change keys").click();
  await page.getByRole("button", { name: /^Hint i/ }).click();
  await page.keyboard.press("u");
  await expect(page.getByRole("dialog")).toContainText("u is already the key for 'undo'.");
  await page.keyboard.press("e");
  await page.reload();
  await cell(page, 3, 1).click();
  await page.keyboard.press("i");
  await expect(page.locator(".assisted")).toHaveCount(0);
  await page.keyboard.press("e");
  await expect(coach(page)).toContainText("There is a safe cell.");
});

test("both hands slide without help, and Space scrambles", async ({ page }) => {
  await page.goto(NEARLY_SOLVED);
  await expect(page.locator(".tile")).toHaveCount(8);
  await page.keyboard.type("swkiadjj");
  await expect(page.locator(".won")).toBeVisible();
  await expect(page.locator(".assisted")).toHaveCount(0);
  await chooseMode(page, "Relay");
  await page.keyboard.press("Space");
  await expect(page.locator(".gauge.count")).toContainText("1/2");
  await expect(gauge(page)).toHaveText("0");
});

test("a blindfold hides the numbers from a screen reader too", async ({ page }) => {
  await page.goto(`${NEARLY_SOLVED}+blind`);
  await press(page, "Look, and start the clock");
  await expect(page.getByRole("img", { name: "7:" })).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("img", { name: "Tile:" })).toHaveCount(8);
  await expect(page.locator(".tile").first()).toHaveText("");
  await page.keyboard.press("ArrowLeft");
  await press(page, "Details");
  await expect(page.getByRole("main")).toContainText("Learning");
});

test("a picture makes the tiles, is kept, and anything else is refused", async ({ page }) => {
  await page.goto(NEARLY_SOLVED);
  const picture = await page.screenshot();
  await press(page, "Settings");
  const choose = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Use my picture")]);
    await chooser.setFiles({ name, mimeType: "image/png", buffer });
  };
  await choose("<b>notes.png", Buffer.from("no picture"));
  await expect(page.getByRole("dialog")).toContainText("<b>notes.png cannot be read as a picture.");
  await choose("mine.png", picture);
  await expect(page.getByRole("button", { name: "Picture", exact: true })).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(page.locator(".tile").first()).toHaveCSS("background-image", /^url\("blob:/);
  await inSettings(page, "Remove it");
  await expect(page.locator(".tile").first()).toHaveCSS("background-image", "none");
});

test("the panel and the settings are accessible in every theme", async ({ page }) => {
  await page.goto("./#slide");
  for (const theme of ["Light", "Dark", "Classic"]) {
    await press(page, "Settings");
    await press(page, theme);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.keyboard.press("Escape");
    await mode(page).click();
    await expect(page.getByRole("dialog")).toContainText("Relay");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a long press is as long as the player says", async ({ page }) => {
    await page.goto(SMALL);
    await cell(page, 3, 1).tap();
    await inSettings(page, "0.8 s");
    const hand = await Hand.on(page);
    for (const [column, hold] of [
      [2, 500],
      [1, 900],
    ]) {
      const point = await middle(cell(page, 1, column));
      await hand.begin();
      await hand.tap(point, { hold });
    }
    await expect(cell(page, 1, 2)).toHaveClass(/open/);
    await expect(cell(page, 1, 1)).toHaveAttribute("data-shows", "F");
  });
});
