// What the page of each release stored opens whole. The fixtures are dumps of those pages' storage, without the
// solver's tables, so they are never made again.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { cell, coach, exported, gauge, press, speak, test } from "./page.js";

const [stored, second] = ["0.1.0", "50467be"].map((release) =>
  JSON.parse(readFileSync(`tests/fixtures/storage-${release}.json`, "utf8")),
);

async function restore(page, dump) {
  // Any file of the site will do that does not run the page.
  await page.goto("./icon.svg");
  await page.evaluate(async ({ localStorage: values, indexedDB: { name, version, stores } }) => {
    Object.assign(localStorage, values);
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, row] of Object.entries(rows)) store.put(row, key);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, dump);
}

async function openInEnglish(page, view) {
  await page.goto(`./#${view}`);
  await speak(page, "English");
}

test("the history, its figures and every replay are as they were", async ({ page }) => {
  await restore(page, stored);
  await openInEnglish(page, "history");
  await expect(page.getByRole("listitem")).toHaveText([
    /^Sliding 3x3Solved 0\.63 s.* chosen board/,
    /^Mines 4x3\/2Lost 0\.45 s.* chosen board/,
    /^Mines BeginnerWon 1\.04 s/,
    /^Sliding 3x3Solved 2\.13 s/,
    /^Mines 3x3\/1Won 0\.75 s.* imported/,
  ]);
  await press(page, "Insights");
  for (const [label, figures] of [
    ["Mines 4x3/2 (1)", /^Games1Won0%Best-Mean-.*Streak0\/0/],
    ["Mines Beginner (1)", /^Games1Won100%Best1\.04 sMean1\.04 s.*Streak1\/1/],
    ["Sliding 3x3 (2)", /^Games2Won100%Best2\.13 sMean2\.13 s.*Streak1\/1/],
  ]) {
    await page.getByRole("main").getByRole("combobox").selectOption({ label });
    await expect(page.getByRole("article")).toHaveText(figures);
  }
  await expect(page.getByText("Missed most: 1-1 pattern (2)")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const exported = readFileSync(await download.path(), "utf8");
  for (const replay of Object.values(stored.indexedDB.stores.replays)) expect(exported).toContain(replay);
});

test("the settings, the games in progress and the practice are as they were", async ({ page }) => {
  await restore(page, stored);
  await openInEnglish(page, "mines");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/flag/);
  await cell(page, 2, 2).click();
  await expect(coach(page)).toContainText("You won!");
  await press(page, "New");
  await expect(page.locator(".mode")).toContainText("no guess");
  await page.goto("./#slide");
  await expect(gauge(page)).toHaveText("700");
  await press(page, "Settings");
  await expect(page.getByRole("button", { name: "Rows" })).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await page.goto("./#learn");
  await expect(page.getByRole("button", { name: "2 positions to try again" })).toBeVisible();
});

test("the second release's games, Learn, settings and choices are as they were", async ({ page }) => {
  await restore(page, second);
  await openInEnglish(page, "history");
  await expect(page.getByRole("listitem")).toHaveCount(17);
  await expect(page.getByRole("listitem").filter({ hasText: "imported" })).toHaveCount(1);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "classic");
  const backup = readFileSync(await exported(page), "utf8");
  const { replays, deeds, exercises } = second.indexedDB.stores;
  const kept = [
    ...Object.values(replays),
    ...Object.values(deeds),
    ...Object.values(exercises).map(({ text }) => text),
  ];
  for (const text of [...kept, "setting keys.flag b", "setting tile_colours halves", "setting hover true"]) {
    expect(backup).toContain(text);
  }
  await page.goto("./#slide");
  await expect(page.getByRole("button", { name: "Resume" }).first()).toBeVisible();
  await page.goto("./#mines");
  await expect(page.locator(".open").first()).toBeVisible();
  await press(page, "New");
  await expect(page.getByRole("heading", { name: /Intermediate.*Strict/ })).toBeVisible();
  await page.goto("./#learn");
  await expect(page.getByRole("button", { name: "1. What a number means" }).first().getByRole("img")).toBeVisible();
});
