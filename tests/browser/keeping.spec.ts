// Nothing that the reader has stored is lost.
import { readdirSync, readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { address, Board, expect, saved, test } from "../support/reader";

const PREFIX = "hexbook:/club/guide/:";

async function myGames(page: Page): Promise<Locator> {
  await page.goto(address("guide/my-games.html"));
  await expect(page.getByRole("button", { name: "Save a backup" })).toBeEnabled();
  return page.getByRole("list", { name: "Games" }).getByRole("listitem");
}

async function store(page: Page, items: Record<string, string>): Promise<void> {
  await page.goto(address("guide/my-games.html"));
  await page.evaluate(([prefix, items]) => Object.entries(items).forEach(([item, text]) => localStorage.setItem(prefix + item, text)), [PREFIX, items] as const);
}

async function restore(page: Page, contents: string | Buffer): Promise<void> {
  await page.getByLabel("Restore a backup").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(contents) });
}

test("a game outlives its tab, a link and New game, and stays within its site", async ({ page, context }) => {
  const crashing = await context.newPage();
  await (await Board.game(crashing, "opponent=human&size=5")).play("a1 b2");
  await expect(crashing).toHaveURL(/b2$/);
  await crashing.close();
  const game = await Board.game(page);
  await game.shows("a1", "b2");
  await page.goto(address("guide/play.html#opponent=human&size=5&moves=e5"));
  await game.play("d4");
  await game.button("New game").click();
  const games = await myGames(page);
  await expect(games).toHaveCount(2);
  await games.last().getByRole("link", { name: "Continue" }).click();
  await game.shows("a1", "b2");
  await page.goto(address("fixture/deep/figures.html"));
  expect(await page.evaluate("hexbook.storage.items('game:')")).toEqual([]);
});

test("two tabs that play on in one game keep both endings", async ({ page, context }) => {
  const first = await Board.game(page, "opponent=human&size=5");
  await first.play("a1");
  await expect(page).toHaveURL(/a1$/);
  const other = await context.newPage();
  const second = await Board.game(other);
  await second.play("b2 c3");
  await expect.poll(() => page.evaluate("Object.values(localStorage).join()")).toContain("a1,b2,c3");
  await first.play("d4");
  await expect((await myGames(other)).locator("small")).toHaveText([/2 moves/, /3 moves/]);
});

for (const file of readdirSync("tests/stored")) {
  test(`all that ${file} holds opens whole`, async ({ page }) => {
    await store(page, JSON.parse(readFileSync(`tests/stored/${file}`, "utf8")).items);
    const games = await myGames(page);
    await expect(games.locator("strong")).toHaveText(["Ann v Bo · 4×4 · 2 moves", "Two players, unfinished", "Lost to Hard"]);
    await expect(page.getByRole("row", { name: "Hard" }).getByRole("cell")).toHaveText(["0", "0", "1"]);
    await expect(page.getByText("left untouched")).toBeHidden();
    await expect(page.locator('[data-chapter="bridges.html"]')).toHaveAttribute("data-tally", "1/5");
    await page.route("**/worker.js", (route) => route.abort());
    await games.last().getByRole("link", { name: "Review" }).click();
    await expect(page.getByText("Black had a win, and this loses.")).toBeVisible();
    await page.goto(address("guide/puzzles.html#theme=mine"));
    await expect(page.locator("[data-puzzle=mine-1]")).toHaveAttribute("data-done");
  });
}

test("a backup merges into another device, and doing so twice adds nothing", async ({ page, browser }) => {
  await store(page, JSON.parse(readFileSync("tests/stored/version-1.json", "utf8")).items);
  await myGames(page);
  const backup = await saved(page, "Save a backup");

  const device = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  const game = (text: string) => JSON.stringify({ version: 1, value: { kind: "play", text, helped: false, updated: 1 } });
  await store(device, { look: '{"version":1,"value":"light"}', "game:open": game("size=5&opponent=human&swap=sides&moves=a1"), "game:lost": game("size=3&moves=c3") });
  const games = await myGames(device);
  await restore(device, backup);
  await expect(device.getByText("Restored: 10 new or updated, 1 already here.")).toBeVisible();
  await expect(games.locator("small")).toHaveText([/Analysis/, /5×5 · 2 moves/, /3 moves/, /1 move/]);
  await expect(device.locator("html")).toHaveAttribute("data-hex-colours", "black");
  await expect(device.locator("html")).toHaveAttribute("data-hex-look", "light");
  await restore(device, backup);
  await expect(device.getByText("Restored: 0 new or updated, 11 already here.")).toBeVisible();
  for (const [contents, words] of [[backup.subarray(0, 99), "or it is damaged"], ['{"format":"hexbook-backup","version":2,"items":{}}', "newer release"]] as const) {
    await restore(device, contents);
    await expect(device.locator("[data-backup=outcome]")).toContainText(words);
  }
});

test("damaged and newer data is reported, and left as it is", async ({ page }) => {
  const items = {
    look: '{"version":2,"value":{"new":1}}',
    "exercise:bridges-answer": "{oops",
    "game:a": '{"version":1,"value":{"kind":"play","text":"moves=zz","helped":false,"updated":1}}',
  };
  await store(page, items);
  await (await Board.figure(page, "bridges-answer", "guide/bridges.html")).solveByHints();
  await page.getByLabel("Look").selectOption("dark");
  await expect(page.getByText("Some stored data is damaged")).toBeVisible();
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Reset progress" }).click();
  await expect(await myGames(page)).toContainText("This game cannot be read");
  await expect(page.getByText("2 stored items are damaged, or from a newer release")).toBeVisible();
  expect(JSON.parse(String(await saved(page, "Save a backup"))).items).toMatchObject(items);
});

test("no damage to a stored record stops a page", async ({ page }) => {
  const sound = Object.entries<string>(JSON.parse(readFileSync("tests/stored/version-1.json", "utf8")).items);
  const oddities = ["null", "-1e300", '"\\ud800"', "[[]]", '{"__proto__":1}', '""'];
  let seed = 1953;
  const draw = (count: number) => (seed = (seed * 48_271) % 2_147_483_647) % count;
  const damaged = Array.from({ length: 400 }, (_, index) => {
    const [item, text] = sound[draw(sound.length)];
    const values = [...text.matchAll(/(?<=:)(\d+|true|false|"[^"]*")/g)];
    const { 0: value, index: at } = values[draw(values.length)];
    return [item.includes(":") ? item + index : item, text.slice(0, at) + oddities[draw(oddities.length)] + text.slice(at + value.length)];
  });
  await store(page, Object.fromEntries([...damaged, ...sound.filter(([item]) => item.startsWith("game"))]));
  await expect(await myGames(page)).toHaveCount(20);
  await (await Board.game(page, "opponent=human")).play("a1");
  await page.goto(address("guide/puzzles.html#theme=mine"));
  await expect(page.getByText("A win that was missed")).toBeVisible();
});
