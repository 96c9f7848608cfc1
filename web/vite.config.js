import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig } from "vite";

// What the build cannot lower sets these: `color-mix()` in Chrome, `:has()` in Firefox, `not` in a media query in Safari.
const OLDEST_BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

// The service worker lists every built file, and changes whenever one of them does.
const offline = {
  name: "offline",
  closeBundle() {
    const files = readdirSync("dist", { recursive: true })
      .map((name) => name.replaceAll("\\", "/"))
      .filter((name) => name.includes(".") && name !== "offline.js");
    const hash = createHash("sha256");
    for (const name of files) hash.update(readFileSync(`dist/${name}`));
    const build = {
      version: hash.digest("hex").slice(0, 12),
      files: ["./", ...files],
    };
    writeFileSync(
      "dist/offline.js",
      `self.build = ${JSON.stringify(build)};\n${readFileSync("public/offline.js", "utf8")}`,
    );
  },
};

export default defineConfig({
  base: "./",
  plugins: [offline],
  worker: { format: "es" },
  // Lightning CSS rewrites `light-dark()` for the browsers that lack it.
  build: { target: OLDEST_BROWSERS, cssMinify: "lightningcss", assetsInlineLimit: 0 },
});
