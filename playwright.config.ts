import { defineConfig } from "@playwright/test";

if (!process.env.CHROMIUM || !process.env.FIREFOX) {
  throw new Error("No browser: run ./dev test, or set CHROMIUM and FIREFOX to their paths.");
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
  // A service worker would store the whole site in every test. Those of offline use allow it.
  use: { launchOptions: { executablePath: process.env.CHROMIUM }, viewport: { width: 1280, height: 800 }, serviceWorkers: "block" },
  projects: [
    { name: "tests", testDir: "tests/browser" },
    { name: "bench", testDir: "tests/bench", workers: 1, timeout: 600_000 },
  ],
});
