import { cpSync, readFileSync, rmSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  binkan,
  bringIn,
  cell,
  chooseToImport,
  coach,
  exported,
  gauge,
  NEARLY_SOLVED,
  press,
  SMALL,
  shuffle,
  speak,
  test,
} from "./page.js";

async function solve(page) {
  await page.getByRole("img", { name: "8:" }).click();
  await expect(coach(page)).toContainText("Solved!");
}

test("a game survives a reload, and plays on offline", async ({ page, context }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  await cell(page, 1, 1).click({ button: "right" });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await page.reload();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/flag/);
  await cell(page, 2, 2).click();
  await expect(coach(page)).toContainText("You won!");
});

test("two tabs keep their own games, and share the history", async ({ page, context }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  const other = await context.newPage();
  await other.goto("./");
  await expect(cell(other, 2, 1)).toHaveAccessibleName(/covered/);
  for (const tab of [page, other]) await tab.goto(NEARLY_SOLVED);
  await Promise.all([solve(page), solve(other)]);
  await page.goto("./#mines");
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/: 1/);
  await page.goto("./#history");
  await expect(page.getByRole("listitem")).toHaveCount(2);
});

/** Until `window.isFull` is unset, every write to the database fails as on a full disk. */
function fillStorage(page) {
  return page.addInitScript(() => {
    window.isFull = true;
    for (const [owner, name] of [
      [IDBObjectStore.prototype, "put"],
      [Storage.prototype, "setItem"],
    ]) {
      const real = owner[name];
      owner[name] = function (...values) {
        if (window.isFull) throw new DOMException("full", "QuotaExceededError");
        return real.apply(this, values);
      };
    }
  });
}

const fixture = (name) => readFileSync(`../crates/binkan/tests/fixtures/${name}`, "utf8");
const replay = (log) => `binkan-replay 1\nid 9\norigin random\nboard 3x3:1,2,3,4,5,6,0,7,8\n${log}`;

test("a backup goes from the terminal to the page and back, with its figures and practice", async ({ page }) => {
  const home = test.info().outputPath("home");
  cpSync("../crates/binkan/tests/fixtures/home-0.1.0", home, { recursive: true });
  const [backup, stats] = [binkan(["export", "all"]), binkan(["stats", "--json"])];
  await page.goto("./#history");
  for (const said of ["Imported: 7. Already in the history: 0.", "Imported: 0. Already in the history: 7."]) {
    expect(await bringIn(page, backup)).toContain(said);
  }
  await expect(page.getByRole("listitem").last()).toContainText("imported");
  await press(page, "Insights");
  await expect(page.getByRole("main").getByRole("option")).toHaveCount(3);
  await expect(page.getByRole("article")).toContainText(/Games3.*1\.49 s.*1\.59 s.*2\/2/);
  await expect(coach(page)).not.toContainText("Analysing");
  const file = await exported(page);
  expect(readFileSync(file, "utf8")).toMatch(/practice 2 unsolved - .*slide/);
  rmSync(home, { recursive: true });
  binkan(["import", file]);
  expect(binkan(["stats", "--json"])).toEqual(stats);
  await page.goto("./#learn");
  await expect(page.getByRole("button", { name: /^[1-9] positions? to try again/ })).toBeVisible();
});

test("an export of the first release counts once the player claims it", async ({ page }) => {
  await page.goto("./#history");
  await bringIn(page, fixture("home-0.1.0-output/export-all.binkan"), "They are mine");
  await expect(page.getByRole("listitem")).toHaveCount(7);
  await expect(page.getByRole("listitem").filter({ hasText: "imported" })).toHaveCount(1);
});

test("a friend's game gives no practice", async ({ page }) => {
  await page.goto("./#history");
  await bringIn(page, "binkan-replay 1\nid 1\norigin random\nboard 4x3:u900\n0 open 3 1\n9 open 1 1\n");
  await page.getByRole("listitem").getByRole("button").first().click();
  await expect(coach(page)).toContainText("was safe");
  await expect(page.getByRole("button", { name: "Practise mistakes" })).toHaveCount(0);
  await page.goto("./#learn");
  await expect(page.getByRole("heading", { name: "Lessons" })).toBeVisible();
  await expect(page.getByRole("button", { name: "to try again" })).toHaveCount(0);
});

test("a game that goes further replaces the stored one, and another with its id is kept too", async ({ page }) => {
  await page.goto("./#history");
  const games = ["0 L\n", "0 D\n", "0 L\n50 L\n", "0 D\n", "0 L\n"].map(replay).join("");
  expect(await bringIn(page, games)).toContain("Imported: 3. Already in the history: 2.");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await expect(page.getByRole("listitem").filter({ hasText: "Solved" })).toHaveCount(1);
});

test("a database that the browser has closed is opened again", async ({ page }) => {
  await page.addInitScript(() => {
    const real = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...values) {
      window.database = this;
      return real.apply(this, values);
    };
  });
  await page.goto("./#history");
  await expect(page.locator(".speech .quiet")).toBeVisible();
  await page.waitForFunction(() => window.database);
  await page.evaluate(() => window.database.close());
  await page.goto(NEARLY_SOLVED);
  await solve(page);
  await page.goto("./#history");
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await expect(page.getByText("Not saving")).toHaveCount(0);
});

test("with storage full, each import says so, and a finished game is saved once there is room", async ({ page }) => {
  await fillStorage(page);
  await page.goto(NEARLY_SOLVED);
  await solve(page);
  const warnsOnLeaving = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await warnsOnLeaving()).toBe(true);
  await page.goto("./#history");
  for (let time = 0; time < 2; time++) {
    await chooseToImport(page, replay("0 L\n"));
    await page.locator(".notice", { hasText: "Nothing was imported" }).getByRole("button").click();
  }
  const makeRoom = () =>
    page.evaluate(() => {
      window.isFull = false;
    });
  await makeRoom();
  await expect.poll(warnsOnLeaving).toBe(false);
  // The game may be only in its journal yet, and the storage is full again on every load.
  await page.reload();
  await makeRoom();
  await expect(page.getByRole("listitem")).toHaveText([/Solved/]);
});

for (const isGranted of [true, false]) {
  test(`persistent storage is asked for, and is ${isGranted ? "granted" : "refused"}`, async ({ page }) => {
    await page.addInitScript((isGranted) => {
      let wasAsked = false;
      navigator.storage.persisted = async () => wasAsked && isGranted;
      navigator.storage.persist = async () => {
        wasAsked = true;
        return isGranted;
      };
    }, isGranted);
    await page.goto(NEARLY_SOLVED);
    await solve(page);
    await page.goto("./#history");
    await expect(page.getByRole("listitem")).toHaveCount(1);
    await expect(page.getByText("Make a backup")).toHaveCount(isGranted ? 0 : 1);
  });
}

test("without storage it plays on and says so", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await page.goto(NEARLY_SOLVED);
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await solve(page);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the language follows the browser, and then the switch", async ({ page }) => {
    await page.goto("./");
    await expect(coach(page)).toContainText("지뢰가 없는 칸을");
    await speak(page, "English");
    await page.reload();
    await expect(coach(page)).toContainText("Open every cell");
  });
});

test("a link does not lose the game in progress, and a pause outlasts a reload", async ({ page }) => {
  await page.goto(SMALL);
  await cell(page, 3, 1).click();
  await press(page, "Pause");
  await page.reload();
  await press(page, "Resume");
  await page.goto("./#board=3x3:u800");
  await expect(coach(page)).toContainText("waiting under Continue");
  await page.goto("./#history");
  await page.getByRole("button", { name: /^Mines 4x3\/2.*cleared/ }).click();
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/: 1/);
});

test("a long game survives reloads, and leaves nothing behind", async ({ page }) => {
  const pieces = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("piece")).length);
  await page.goto(NEARLY_SOLVED);
  for (const moves of [0, 2000, 4000]) {
    await expect(gauge(page)).toHaveText(String(moves));
    await shuffle(page, 2000);
    expect(await pieces()).toBeGreaterThan(0);
    await page.reload();
  }
  await solve(page);
  await expect(coach(page)).toContainText("You solved it in 6002 moves");
  await press(page, "New");
  await expect.poll(pieces).toBe(0);
});
