import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";

// The page is served from a sub-path, as a host may serve it.
const address = "http://127.0.0.1:4174/some/where/";
const executablePath = process.env.CHROMIUM ?? ["/usr/bin/chromium", "/usr/bin/google-chrome"].find(existsSync);

export default defineConfig({
  testDir: "tests",
  workers: 1,

  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "line",
  use: { baseURL: address, locale: "en", actionTimeout: 20_000, launchOptions: { executablePath } },
  webServer: { command: "npm run serve -- --port 4174 --base /some/where/", url: address },
});
