import { expect } from "@playwright/test";
import { drawn, Hand, middle } from "./hand.js";
import { cell, coach, gauge, inSettings, NEARLY_SOLVED, press, SMALL, startCustom, startSize, test } from "./page.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const scrolled = (page) => page.locator(".scroller").evaluate((scroller) => scroller.scrollLeft);
const cellSize = (page) =>
  page
    .locator(".tile, [role=gridcell]")
    .first()
    .evaluate((cell) => cell.offsetWidth);

/** Every open cell and flag, or where every tile is. */
async function position(page) {
  await drawn(page);
  return page
    .locator(".tile, .open, [data-shows=F]")
    .evaluateAll((all) => all.map((element) => element.ariaLabel).join());
}

/** A board too large for a phone, with a place in it where any touch that counts makes a move. */
async function crowdedMines(page, isFlagging) {
  await page.goto("./");
  await startCustom(page, { Width: "44", Height: "44", Mines: "350", Seed: "1" });
  if (isFlagging) await press(page, "Flag mode");
  await expect(cell(page, 44, 44)).toBeAttached();
  return [300, 300];
}

async function crowdedSlide(page) {
  const tiles = Array.from({ length: 200 }, (_, index) => (index + 1) % 200);
  // The blank goes to the start of its row, so that every tile of that row can slide.
  tiles.splice(100, 0, tiles.pop());
  await page.goto(`./#board=100x2:${tiles}`);
  const [, y] = await middle(page.getByRole("img", { name: /^101:/ }));
  return [300, y];
}

const NOT_MOVES = {
  async "stopping a flick"(page, hand, point) {
    // A machine that stalls may let a flick die before the touch, which is then a fair tap. That one is withheld,
    // and the flick is made again.
    await page.evaluate(() => {
      let scrolledAt = 0;
      addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), true);
      const judge = (event) => {
        window.wasGliding = event.timeStamp - scrolledAt < 100;
        if (!window.isStopping || window.wasGliding) return;
        event.stopPropagation();
        event.preventDefault();
      };
      addEventListener("pointerdown", judge, true);
    });
    for (const hold of [40, 500])
      await expect(async () => {
        await page.locator(".scroller").evaluate((scroller) => {
          window.isStopping = false;
          scroller.scrollTo(0, 0);
        });
        await hand.begin();
        await hand.touch("Start", [point]);
        await hand.drag(point, 6, 40, 16);
        await hand.touch("End", [], 8);
        await page.evaluate(() => (window.isStopping = true));
        await page.waitForFunction(() => document.querySelector(".scroller").scrollLeft > 260, null, { timeout: 3000 });
        hand.now = Date.now();
        await hand.tap(point, { hold });
        expect(await page.evaluate(() => window.wasGliding)).toBe(true);
      }).toPass();
    await page.evaluate(() => (window.isStopping = false));
  },
  async "a slow pan"(page, hand, point) {
    await hand.touch("Start", [point]);
    await hand.drag(point, 20, 2, 70);
    await hand.touch("End", [], 200);
    expect(await scrolled(page)).toBeGreaterThan(0);
  },
  async "a pan too short to scroll"(_page, hand, point) {
    await hand.touch("Start", [point]);
    await hand.drag(point, 6, 2, 70);
    await hand.touch("End", [], 200);
  },
  async "a rest and then a pan"(page, hand, point) {
    const before = await scrolled(page);
    await hand.touch("Start", [point]);
    await hand.touch("Move", [point], 900);
    await hand.drag(point, 5, 20, 30);
    await hand.touch("End", [], 200);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
  },
  "a pinch whose second finger is late": (page, hand, [x, y]) => pinch(page, hand, [x, y], [x - 100, y], 600),
  "a pinch whose second finger is off the grid": (page, hand, point) => pinch(page, hand, point, [point[0], 4], 50),
  async "a pinch whose first finger is off the grid"(_page, hand, point) {
    await hand.touch("Start", [[150, 4]]);
    await hand.touch("Start", [[150, 4], point], 50);
    await hand.touch("End", [], 500);
  },
};

/** The first finger stays where it is, and the second moves away from it. */
async function pinch(page, hand, first, [x, y], delay) {
  const before = await cellSize(page);
  await hand.touch("Start", [first]);
  await hand.touch("Start", [first, [x, y]], delay);
  for (const step of [1, 2, 3]) await hand.touch("Move", [first, [x - 10 * step, y]], 150);
  await hand.touch("End", [], 50);
  expect(await cellSize(page)).toBeGreaterThanOrEqual(before);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  for (const [name, open] of Object.entries({
    "where a tap opens": (page) => crowdedMines(page, false),
    "in flag mode": (page) => crowdedMines(page, true),
    "on the sliding board": crowdedSlide,
  }))
    test(`${name}, panning and pinching make no move`, async ({ page }) => {
      const point = await open(page);
      const hand = await Hand.on(page);
      // On the sliding board a flick is a swipe.
      const gestures = Object.entries(NOT_MOVES).slice(Number(open === crowdedSlide));
      for (const [gesture, make] of gestures)
        await test.step(gesture, async () => {
          const before = await position(page);
          await hand.begin();
          await make(page, hand, point);
          expect.soft(await position(page), gesture).toBe(before);
        });
      const before = await position(page);
      await hand.begin();
      await hand.tap(point);
      await expect.poll(() => position(page)).not.toBe(before);
    });

  test("a sliding board that fits takes no swipe from a pinch, and pans once it is enlarged", async ({ page }) => {
    await page.goto("./#board=3x3:1,2,3,4,0,5,7,8,6");
    const [x, y] = await middle(page.getByRole("img", { name: "5:" }));
    const hand = await Hand.on(page);
    await pinch(page, hand, [x, y], [x, 4], 500);
    await hand.begin();
    await pinch(page, hand, [x, y], [x - 60, y], 500);
    await hand.begin();
    await NOT_MOVES["a rest and then a pan"](page, hand, [x, y]);
    await expect(gauge(page)).toHaveText("0");
  });

  test("the flag gesture flags before the first move", async ({ page }) => {
    await page.goto("./");
    const hand = await Hand.on(page);
    for (const board of ["Beginner", "Daily"]) {
      await startSize(page, board);
      await drawn(page);
      const [x, y] = await middle(page.locator(".scroller"));
      for (const [index, hold] of [500, 40].entries()) {
        await hand.begin();
        await hand.tap([x + 50 * index, y], { hold });
        await expect(page.locator("[data-shows=F]")).toHaveCount(index + 1);
        await (index ? press(page, "Flag mode") : page.keyboard.press("m"));
      }
      await expect(page.locator(".open")).toHaveCount(0);
    }
  });

  test("a long press shows that it is ready, and in flag mode opens", async ({ page }) => {
    await page.goto(SMALL);
    await press(page, "Flag mode");
    const hand = await Hand.on(page);
    await hand.touch("Start", [await middle(cell(page, 3, 1))]);
    await expect(cell(page, 3, 1)).toHaveAttribute("data-held");
    await hand.touch("End", [], 500);
    await expect(page.locator(".open")).toHaveCount(8);
    await expect(page.locator("[data-held]")).toHaveCount(0);
  });

  for (const [game, address] of [
    ["Minesweeper", "./"],
    ["the sliding puzzle", "./#board=3x3:1,2,3,4,5,0,7,8,6"],
  ])
    test(`a double tap on Resume only resumes ${game}`, async ({ page }) => {
      await page.goto(address);
      await page.locator(".tile, [role=gridcell]").first().waitFor();
      const before = await position(page);
      await page.keyboard.press("p");
      const [hand, point] = [await Hand.on(page), await middle(button(page, "Resume"))];
      await hand.tap(point);
      await expect(button(page, "Resume")).toBeHidden();
      await hand.tap([point[0] + 6, point[1] - 4], { after: 150 });
      expect(await position(page)).toBe(before);
      await hand.begin();
      await hand.tap(point);
      expect(await position(page)).not.toBe(before);
    });
});

test("a double click on a dialog's button does not reach the board", async ({ page }) => {
  await page.goto("./");
  await press(page, "Expert");
  await press(page, "Custom");
  const [hand, point] = [await Hand.on(page), await middle(button(page, "Start"))];
  for (const [count, after] of [0, 150, 150, 700].entries()) {
    expect(await position(page)).toBe("");
    await hand.mouse("Pressed", point, after, count + 1);
    await hand.mouse("Released", point, 40, count + 1);
  }
  expect(await position(page)).not.toBe("");
});

test("a double click on New does not press the Hint that takes its place", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 1, 1).click();
  const [hand, point] = [await Hand.on(page), await middle(button(page, "New"))];
  for (const [count, after] of [0, 180, 700].entries()) {
    await drawn(page);
    await expect(page.locator(".gauge.assisted")).toHaveCount(0);
    await hand.mouse("Pressed", point, after, count + 1);
    await hand.mouse("Released", point, 40, count + 1);
  }
  await expect(page.locator(".gauge.assisted")).toHaveCount(1);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a double tap on a hinted cell opens no other, though the board moves", async ({ page }) => {
    await page.goto("./#board=9x9:u900000000000000000000");
    await cell(page, 1, 2).tap();
    await cell(page, 2, 3).tap();
    await cell(page, 2, 1).tap();
    for (let times = 0; times < 3; times++) await press(page, "Hint");
    await page.locator(".badge").first().waitFor();
    const [hand, point] = [await Hand.on(page), await middle(cell(page, 2, 4))];
    await hand.begin();
    await hand.tap(point);
    await drawn(page);
    expect(await middle(cell(page, 2, 4))).not.toEqual(point);
    await hand.tap(point, { after: 120 });
    await drawn(page);
    await expect(page.locator(".open")).toHaveCount(4);
    await expect(page.locator("[data-finish]")).toHaveCount(0);
  });
});

test("Ctrl-click flags, even if Ctrl is let go first", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 1, 1).click({ modifiers: ["Control"] });
  await cell(page, 1, 4).hover();
  await page.keyboard.down("Control");
  await page.mouse.down();
  await page.keyboard.up("Control");
  await page.mouse.up();
  await expect(page.locator("[data-shows=F]")).toHaveCount(2);
  await cell(page, 3, 1).click();
  await cell(page, 2, 2).click();
  await expect(coach(page)).toContainText("You won!");
});

test("hover plays only after a rest on the blank or a click", async ({ page }) => {
  await page.goto(NEARLY_SOLVED);
  await inSettings(page, "Hover to slide");
  const place = (tile) => middle(page.getByRole("img", { name: `${tile}:` }));
  const [hand, four, seven, eight] = [await Hand.on(page), await place(4), await place(7), await place(8)];
  const blank = [four[0], seven[1]];
  const [below, above] = [await middle(button(page, "New")), await middle(button(page, "3x3"))];
  await hand.sweep([blank[0], below[1]], [blank[0], above[1]]);
  await expect(gauge(page)).toHaveText("0");

  await hand.mouse("Moved", blank, 16);
  await page.waitForTimeout(400);
  await hand.mouse("Moved", seven, 16);
  await expect(gauge(page)).toHaveText("1");
  await hand.mouse("Moved", [seven[0], below[1]], 16);
  await page.waitForTimeout(600);
  await hand.mouse("Moved", eight, 16);
  await expect(gauge(page)).toHaveText("1");

  await hand.mouse("Pressed", blank, 16, 1);
  await hand.mouse("Released", blank, 40, 1);
  await drawn(page);
  await hand.mouse("Moved", four, 16);
  await expect(gauge(page)).toHaveText("3");
  await drawn(page);
  await page.keyboard.press("n");
  await drawn(page);
  await hand.sweep(four, eight);
  await hand.sweep(below, above);
  await expect(gauge(page)).toHaveText("0");
});
