import { execFileSync } from "node:child_process";
import { appendFileSync, rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { address, Board, expect, test } from "../support/reader";

test.use({ serviceWorkers: "allow" });

const hexbook = (...words: string[]) => execFileSync("target/release/hexbook", words, { stdio: "pipe" });
const isStored = (page: Page) => expect(page.locator("#offline")).toHaveText(/^Saved on this device/, { timeout: 60_000 });
const release = (page: Page) => page.locator("html").getAttribute("data-hex-release");

test("after one visit the guide, the puzzles and the computer work offline, and it can be installed", async ({ page, context }) => {
  await page.goto(address("guide/"));
  await isStored(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);

  await context.setOffline(true);
  await context.route("**/*", (route) => (route.request().serviceWorker() ? route.abort() : route.continue()));
  await (await Board.figure(page, "bridges-answer", "guide/bridges.html")).solveByHints();
  await page.goto(address("guide/puzzles.html"));
  await expect(page.getByText(/^0 of \d+ solved/)).toBeVisible();
  await expect((await Board.game(page, "opponent=expert&moves=f6")).stones).toHaveCount(2);
  await page.goto(address("guide/nowhere.html"));
  await expect(page.getByText("That page is not here").first()).toBeAttached();
});

test("a new release waits for the game, never mixes with the old, and keeps what was stored", async ({ page, context }) => {
  rmSync("target/moving", { recursive: true, force: true });
  hexbook("init", "target/moving");
  hexbook("build", "target/moving");
  await page.goto(address("moving/play.html#size=5&opponent=club"));
  await isStored(page);
  const old = await release(page);

  // A new lesson changes the loader, so the old folder of assets leaves the server.
  appendFileSync("target/moving/src/SUMMARY.md", "- [Bridges](bridges.md)\n");
  hexbook("build", "target/moving");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.locator("#update")).not.toHaveAttribute("hidden");
  const game = await new Board(page.locator("[data-hex-board]")).ready();
  await game.play("c3");
  await expect(game.stones).toHaveCount(2);

  const other = await context.newPage();
  await other.goto(address("moving/"));
  expect(await release(other)).toBe(old);
  await other.getByRole("button", { name: "Load the new release" }).click();
  await expect(other.getByText("Close this site’s other tabs first")).toBeVisible();
  await other.close();
  await page.getByRole("button", { name: "Contents" }).click();
  // The closed tab may be counted for a moment longer. A press that works takes the button away.
  const load = page.getByRole("button", { name: "Load the new release" });
  await expect(async () => {
    if (await load.isVisible()) {
      await load.click({ timeout: 1000 });
    }
    await expect(page.locator("html")).not.toHaveAttribute("data-hex-release", old!, { timeout: 3000 });
  }).toPass();
  await expect(game.stones).toHaveCount(2);
  await page.goto(address("moving/my-games.html"));
  await expect(page.getByText("Unfinished against Club")).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toEqual([`hexbook:/club/moving/:${await release(page)}`]);
});
