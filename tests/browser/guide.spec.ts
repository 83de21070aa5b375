import { readdirSync } from "node:fs";
import axe from "axe-core";
import { address, Board, expect, PHONE, test } from "../support/reader";

const chapters = readdirSync("target/site").filter((name) => name.endsWith(".html") && !["print.html", "404.html"].includes(name));

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  for (const chapter of chapters) {
    test(`${chapter} wakes, fits and is accessible`, async ({ page }) => {
      await page.goto(address(`guide/${chapter}`));
      for (const root of await page.locator("[data-hex-board]").all()) {
        await new Board(root).ready();
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    });
  }

  test("the contents open, and lead to a chapter", async ({ page }) => {
    await page.goto(address("guide/"));
    await page.getByRole("button", { name: "Contents" }).tap();
    await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Bridges" }).tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bridges");
  });
});

test("the colour scheme is kept, reaches the prose, and stays within its site", async ({ page }) => {
  const game = await Board.game(page, "moves=d4,c5");
  await page.getByLabel("Colour scheme").selectOption("black");
  await expect(game.status).toContainText("Black, top to bottom");
  await game.shows("d4", "c5");
  await page.goto(address("guide/"));
  await expect(page.locator("main")).toContainText("You are Black");
  await page.goto(address("fixture/deep/figures.html"));
  await expect(page.locator("main")).toContainText("Red may start");
});

test("the dark look is kept", async ({ page }) => {
  await page.goto(address("guide/"));
  await page.getByLabel("Look").selectOption("dark");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("with storage blocked the game still plays and changes colour", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } }));
  const game = await Board.game(page);
  await page.getByLabel("Colour scheme").selectOption("blue");
  await expect(game.status).toContainText("Blue, top to bottom");
});

test("search finds a section", async ({ page }) => {
  await page.goto(address("guide/"));
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("Politiken");
  await page.getByRole("dialog").getByRole("link").click();
  await expect(page).toHaveURL(/history\.html#/);
});

test("the print page has whole figures and wakes none", async ({ page }) => {
  await page.goto(address("fixture/print.html"), { waitUntil: "networkidle" });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("figure").getByRole("img")).toHaveCount(14);
  await expect(page.getByText("Red played b2. The centre.")).toBeVisible();
  await expect(page.locator("[data-ready]")).toHaveCount(0);
});
