import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig } from "vite";

// The service worker lists every built file, and changes whenever one of them does.
const offline = {
  name: "offline",
  closeBundle() {
    const files = readdirSync("dist", { recursive: true })
      .map((name) => name.replaceAll("\\", "/"))
      .filter((name) => name.includes(".") && name !== "offline.js");
    const hash = createHash("sha256");
    for (const name of files) hash.update(readFileSync(`dist/${name}`));
    const build = { version: hash.digest("hex").slice(0, 12), files: ["./", ...files] };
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
  build: { target: "es2022", assetsInlineLimit: 0 },
});
