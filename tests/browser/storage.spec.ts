// Nothing that the reader has stored is lost.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { address, Board, expect, saved, test } from "../support/reader";
import { BROKEN_STORAGE, databaseText, myGames, oldGame, store } from "../support/storage";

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
  await game.newGame();
  const games = await myGames(page);
  await expect(games).toHaveCount(2);
  await games.last().getByRole("link", { name: "Continue" }).click();
  await game.shows("a1", "b2");
  await page.goto(address("fixture/deep/figures.html"));
  expect(await page.evaluate("hexbook.storageName")).toBe("hexbook:/club/fixture/");
});

test("two tabs that play on in one game keep both endings", async ({ page, context }) => {
  const first = await Board.game(page, "opponent=human&size=5");
  await first.play("a1");
  await expect(page).toHaveURL(/a1$/);
  const other = await context.newPage();
  const second = await Board.game(other);
  await second.play("b2 c3");
  await expect.poll(() => databaseText(page)).toContain("a1,b2,c3");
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

test("a tab of the first release goes on, and its moves arrive without a twin", async ({ page, context }) => {
  const [old, game] = [await context.newPage(), (moves: string) => ({ "game:x": oldGame(`size=5&opponent=human&swap=sides&moves=${moves}`) })];
  await store(old, game("a1"));
  const games = await myGames(page);
  await expect(games.locator("small")).toHaveText([/1 move/]);
  await store(old, game("a1,b2,c3"));
  await expect(games.locator("small")).toHaveText([/3 moves/]);
  await expect.poll(() => databaseText(page)).toContain("a1,b2,c3");
  await old.evaluate(() => localStorage.clear());
  await (await Board.game(page)).shows("a1 c3", "b2");
});

test("a game by links is one game on each device, with its result", async ({ page, browser }) => {
  const pages = [page, await (await browser.newContext({ serviceWorkers: "block" })).newPage()];
  let link = address("guide/play.html#size=3&opponent=human");
  for (const [turn, cell] of ["a1", "b1", "a2", "b2", "a3"].entries()) {
    const device = pages[turn % 2];
    await device.goto(link);
    const game = await new Board(device.locator("[data-hex-board]")).ready();
    await expect(game.stones).toHaveCount(turn);
    await game.play(cell);
    await expect(device).toHaveURL(new RegExp(`${cell}$`));
    link = device.url();
  }
  await pages[1].goto(link);
  await expect(pages[1].locator("[data-winner]")).toBeVisible();
  for (const device of pages) {
    await expect((await myGames(device)).locator("strong")).toHaveText(["Two players: Player 1 won"]);
  }
});

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${fault} a game can be played, and the page says that it is not kept`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    const game = await Board.game(page);
    await game.play("d4");
    await expect(game.stones).toHaveCount(2);
    await expect(page.getByRole("alert")).toContainText("not being kept");
  });
}

for (const isGranted of [true, false]) {
  test(`once there is something to lose, storage is ${isGranted ? "made persistent" : "not made persistent, and a backup is offered"}`, async ({ page }) => {
    await page.addInitScript((isGranted) => (navigator.storage.persist = async () => (document.body.classList.add("asked"), isGranted)), isGranted);
    const [offer, body] = [page.getByText("may delete your games"), page.locator("body")];
    const game = await Board.game(page, "opponent=human&size=3");
    await expect(body).not.toHaveClass("asked");
    await game.play("a1 b1 a2 b2 a3");
    await expect(body).toHaveClass("asked");
    await expect(offer).toHaveCount(isGranted ? 0 : 1);
    if (!isGranted) {
      await page.getByRole("link", { name: "Save a backup" }).click();
      await expect(offer).toBeVisible();
      await saved(page, "Save a backup");
      await page.reload();
      await expect(body).toHaveClass("asked");
      await expect(offer).toHaveCount(0);
    }
  });
}

test("a backup merges into another device, and doing so twice adds nothing", async ({ page, browser }) => {
  await store(page, JSON.parse(readFileSync("tests/stored/version-1.json", "utf8")).items);
  await myGames(page);
  const backup = await saved(page, "Save a backup");

  const device = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await store(device, { look: '{"version":1,"value":"light"}', "game:open": oldGame("size=5&opponent=human&swap=sides&moves=a1"), "game:lost": oldGame("size=3&moves=c3") });
  const games = await myGames(device);
  await restore(device, backup);
  await expect(device.getByText("Restored: 9 new or updated, 0 already here. Settings that stay as this device has them: 1.")).toBeVisible();
  await expect(games.locator("small")).toHaveText([/Analysis/, /5×5 · 2 moves/, /3×3 · 2 moves/, /1 move/]);
  await expect(device.locator("html")).toHaveAttribute("data-hex-colours", "black");
  await expect(device.locator("html")).toHaveAttribute("data-hex-look", "light");
  await restore(device, backup);
  await expect(device.getByText("Restored: 0 new or updated, 9 already here.")).toBeVisible();
  for (const [contents, words] of [[backup.subarray(0, 99), "or it is damaged"], ['{"format":"hexbook-backup","version":3,"items":{}}', "newer release"]] as const) {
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
