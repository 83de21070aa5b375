// The players above Hard.
import { execFileSync } from "node:child_process";
import { Board, expect, test } from "../support/reader";
import { analyse, BUILDS, onlyFrom, type Position, selfPlay, startWorker } from "../support/worker";

for (const level of ["Club", "Expert", "Master"]) {
  test(`a whole game against ${level}`, async ({ page }) => {
    const game = await Board.game(page);
    await game.newGame(level, { "Board size": "6" });
    await game.playOut(() => 0);
    await expect(game.status).toContainText(`${level} wins.`);
  });
}

test("any step can be chosen, and Master's time changes without ending the game", async ({ page }) => {
  const game = await Board.game(page, "opponent=master&moves=f6,e7");
  await game.adjust("Master’s time", "3");
  await expect(page).toHaveURL(/opponent=master&time=3&game=[\w-]+&moves=f6,e7$/);
  await game.newGame(undefined, { Strength: "step2" });
  await expect(page.getByLabel("Master’s time")).toBeDisabled();
  await game.play("a1");
  await expect(game.status).toContainText("Step 2 played");
});

test("a strong player swaps the centre", async ({ page }) => {
  const game = await Board.game(page, "opponent=expert&swap=sides&moves=f6");
  await expect(game.status).toContainText("Expert swapped sides");
});

test("the weights are fetched only for a player that needs them", async ({ page, context }) => {
  const fetched: string[] = [];
  context.on("request", (request) => request.url().endsWith("network.bin") && fetched.push(request.url()));
  const game = await Board.game(page, "opponent=hard&moves=f6");
  await expect(game.stones).toHaveCount(2);
  await game.newGame("Club");
  expect(fetched).toHaveLength(0);
  await game.play("f6");
  await expect(game.stones).toHaveCount(2);
  expect(fetched).toHaveLength(1);
});

for (const fault of ["missing", "damaged"]) {
  test(`with the weights ${fault} the page says so, keeps the game, and can try again`, async ({ page, context }) => {
    await context.route("**/network.bin", (route) => (fault === "missing" ? route.abort() : route.fulfill({ body: "HEXN" })));
    const game = await Board.game(page, "opponent=club&moves=f6,e7,d8");
    await expect(page.getByRole("alert")).toContainText("weights did not load");
    await game.shows("f6 d8", "e7");
    await context.unrouteAll();
    await game.button("Try again").click();
    await expect(game.stones).toHaveCount(4);
  });
}

test("every build of the worker analyses alike, and as the native engine does", async ({ page, context }) => {
  const position: Position = { size: "7x6", vertical: ["c2"], horizontal: ["d4"], toMove: 0 };
  const modules: string[] = [];
  context.on("request", (request) => modules.push(...(request.url().match(/worker[\w-]*_bg/) ?? [])));
  const fast = await analyse(await startWorker(page), position);
  for (const build of BUILDS.slice(1)) {
    await onlyFrom(page, build);
    expect((await analyse(await startWorker(page), position)).analysis).toEqual(fast.analysis);
  }
  expect(modules).toEqual(BUILDS.map((build) => `${build}-glue_bg`));

  // The two platforms' maths libraries differ in the last bit, so the searches drift apart a little.
  const input = "boardsize 7 6\nplay b c2\nplay w d4\nanalyse b\n";
  const native = execFileSync("target/release/hex-engine", ["gtp", "--evaluations", "800"], { input, encoding: "utf8" });
  expect(fast.analysis.chances).toBeCloseTo(Number(native.match(/chances ([\d.]+)/)![1]), 1);
});

test("the worker plays a game against itself to its end, as the benchmarks have it do", async ({ page }) => {
  const turns = await selfPlay(await startWorker(page), "club", 4, Infinity);
  expect(new Set(turns.map(({ cell }) => cell)).size).toBe(turns.length);
});

test("a figure shows the chances after each move", async ({ page }) => {
  const figure = await Board.figure(page, "chances");
  await expect(figure.status).toContainText(/Red to move, chances (9\d|100)%/);
  await figure.play("a1");
  await expect(figure.status).toContainText(/Blue to move, chances (9\d|100)%/);
  await expect(figure.root.locator(".hex-tint-plain")).toHaveCount(1);
});
