import { defineConfig } from "@playwright/test";

if (!process.env.CHROMIUM) {
  throw new Error("No browser: run ./dev test, or set CHROMIUM to the path of one.");
}

export default defineConfig({
  outputDir: "target/browser-tests",
  globalSetup: "./tests/support/serve.ts",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: { executablePath: process.env.CHROMIUM }, viewport: { width: 1280, height: 800 } },
  projects: [
    { name: "tests", testDir: "tests/browser" },
    { name: "bench", testDir: "tests/bench", workers: 1, timeout: 600_000 },
  ],
});
