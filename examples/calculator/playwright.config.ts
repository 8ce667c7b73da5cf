// The tests take the built page from PAGE, the command from VITALS, and the browser from CHROMIUM or the PATH.

import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: [
    { name: "check", testMatch: "tests/*.test.ts" },
    { name: "measure", testMatch: "tests/measure.ts" },
  ],
  outputDir: "../../target/calculator-tests",
  reporter: "dot",
  workers: 1,
  // This limit only catches a hang. No test depends on speed.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim() },
    permissions: ["clipboard-read", "clipboard-write"],
    offline: true,
  },
});
