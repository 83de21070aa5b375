import { address, Board, expect, PHONE, saved, test, violations } from "../support/reader";

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("a lost game leads to its review, the retry, the lesson and a puzzle of one's own", async ({ page }) => {
      const board = await Board.game(page, "size=3&opponent=club");
      await board.playOut(() => 0);
      await expect(board.status).toContainText("Club wins.");
      await board.button("Review").click();
      const card = page.locator(".hex-moments li").first();
      await expect(card).toContainText("Move 1: Red a1 Proved");
      await card.getByRole("button", { name: "Better move" }).click();
      await expect(board.cell("a1")).toHaveAccessibleName(/^a1, empty, \?/);
      await card.getByRole("button", { name: "Show the win" }).click();
      const explanation = page.locator(".hex-explanation");
      await expect(explanation).toContainText("Blue wins with b2, which joins both edges, by a bridge to each edge.");
      await expect(board.cell("a2")).toBeInViewport();
      await board.play("a2");
      await expect(explanation).toContainText("Red tried a2. Blue wins with a3");
      await board.button("Back to the game").click();
      await board.shows("a1", "");

      const graph = page.getByRole("slider");
      await graph.click({ position: { x: 3, y: 30 } });
      await expect(graph).toHaveAttribute("aria-valuetext", "Start: Red wins (proved)");
      await board.shows("", "");
      await page.getByText("The graph as text").click();
      await expect(page.getByRole("listitem").getByText("1. Red a1: Blue wins (proved)")).toBeVisible();

      await card.getByRole("link", { name: "Try again from here" }).click();
      await expect(page).toHaveURL(/play\.html#size=3&to_move=red&opponent=club$/);
      await page.goBack();
      await card.getByRole("link", { name: /^Lesson/ }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Bridges|Double threats|weakest link/);
      await page.goto(address("guide/puzzles.html#theme=mine"));
      await expect(page.getByText("A win that was missed")).toBeVisible();
      await board.solveByHints();
    });
  });
}

test("a hint gives the area, then the move with its reason, and the win is marked", async ({ page }) => {
  const game = await Board.game(page, "size=5&moves=d2,a1,c4,c3");
  await game.button("Hint").click();
  await expect(page.getByText("Look among the tinted cells")).toContainText("d3");
  expect(await game.root.locator(".hex-tint-plain").count()).toBeGreaterThan(3);
  await game.button("Hint").click();
  await expect(page.getByText("Try d3: it saves the bridge attacked at c3.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Lesson: bridges" })).toHaveAttribute("href", /bridges\.html$/);

  await Board.game(page, "size=3");
  while (!(await game.root.getAttribute("data-winner"))) {
    await game.button("Hint").click();
    await page.getByText("Look among").waitFor();
    await game.button("Hint").click();
    await game.play((await page.getByText(/^Try \w+/).textContent())!.match(/Try (\w+)/)![1]);
    await expect(game.status).toContainText(/Your move.*Easy played|You win/);
  }
  await page.getByRole("link", { name: "My games" }).last().click();
  await expect(page.getByRole("row", { name: "Easy" }).getByRole("cell")).toHaveText(["0", "1", "0"]);
});

test("losses lower the reader's rating, and bring an easier opponent", async ({ page }) => {
  const game = await Board.game(page, "size=7&opponent=hard");
  const ratings: number[] = [];
  for (let games = 0; games < 3; games++) {
    await game.newGame();
    await game.play("a1");
    await game.resign();
    ratings.push(Number((await page.locator(".hex-result").getByText("Your rating against our computer players").innerText()).match(/\d+/)));
  }
  expect(ratings[2]).toBeLessThan(ratings[0]);
  await game.root.getByRole("button", { name: /^Play (Gentle|Casual|Easy|Medium)$/ }).click();
  await expect(page).not.toHaveURL(/opponent=hard/);
});

test("a review shows its progress, and can be stopped", async ({ page }) => {
  const moves = [..."abcdefghijklmnopqr"].flatMap((column) => [`${column}3`, `${column}9`, `${column}15`]);
  const board = await Board.analysis(page, `size=19&moves=${moves}&review=1`);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /[1-9]/);
  await board.button("Stop").click();
  await expect(page.getByText(/^Stopped at \d+%/)).toBeVisible();
});

test("odd games are reviewed, and a review exports as SGF", async ({ page }) => {
  for (const fragment of ["size=4", "size=4&moves=a2,swap-pieces,resign", "size=5x3&red=a1&blue=c2&to_move=blue&moves=a3,pass,e1"]) {
    await Board.analysis(page, `${fragment}&review=1`);
    await expect(page).toHaveURL(/&game=\w+\.\w+&review=1$/);
    await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /proved/);
  }
  const board = await Board.analysis(page, "size=4&moves=a1,a4,c2&review=1");
  await expect(page.getByText("mattered most")).toBeVisible();
  await board.button("Add to my puzzles").first().click();
  await expect(board.button("Added")).toBeDisabled();
  await board.tab("Export");
  await page.getByLabel("Export as").selectOption("SGF with the review");
  expect(String(await saved(page, "Save"))).toMatch(/B\[a1\]C\[White wins \(proved\)\.\nKey moment\. Proved: Black had a win/);
});

test("a reader with several games gets a report, and goes from it to a position", async ({ page }) => {
  const game = (other: string, lapse: string) => `(;SZ[5]PB[Ann]PW[${other}]RE[W+R];B[d2];W[a1];B[c4];W[c3];B[${lapse}];W[d3])`;
  const board = await Board.analysis(page);
  const open = () => page.getByLabel("Choose a file").setInputFiles({ name: "games.sgf", mimeType: "text/plain", buffer: Buffer.from(game("Bo", "e5") + game("<b>Cy", "d5")) });
  await open();
  await expect(page.getByLabel("Which player is you?")).toHaveValue("Ann");
  await board.button("Review my games").click();
  const weakness = page.locator(".hex-report li");
  await expect(weakness).toContainText("Leaving an attacked link to be cut Twice, in 2 games");
  await expect(weakness.getByRole("link")).toHaveText(["Lesson: bridges", "Drills"]);
  await expect(page.getByRole("row", { name: "Red, top to bottom" }).getByRole("cell")).toHaveText(["0", "2"]);
  await board.button("Game 2, move 5 (d5)").click();
  await expect(page.locator(".hex-explanation")).toContainText("Blue’s c3 had attacked a bridge");
  expect(await violations(page)).toEqual([]);
  await page.goto(address("guide/puzzles.html#theme=mine"));
  await expect(page.getByText("A win that was missed")).toBeVisible();
});

test("on a desktop the moves, the engine's view and the graph are in sight together, and a review looks deeper until it is stopped", async ({ page }) => {
  const board = await Board.analysis(page, "size=11&moves=f6,a1,f4,b1,e8&review=1");
  await page.getByLabel("Best moves", { exact: true }).check();
  // Playwright scrolls the panel each time that it finds the button moving or still disabled.
  await expect(page.locator(".hex-candidates button").first()).toBeVisible();
  await expect(board.button("Look deeper")).toBeEnabled();
  await board.button("Look deeper").click();
  await expect(page.getByText("Looking deeper…")).toBeVisible();
  for (const part of [page.getByRole("group", { name: "Move tree" }), page.locator(".hex-candidates"), page.getByRole("slider")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await board.button("Stop").click();
  await expect(board.button("Look deeper")).toBeEnabled();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const size of [7, 11, 19]) {
    test(`the analysis board's cells are as large as the play page's on ${size}x${size}`, async ({ page }) => {
      const pitch = async (board: Board) => {
        const [one, next] = await Promise.all(["a1", "b1"].map(async (name) => (await board.cell(name).boundingBox())!));
        return Math.hypot(one.x - next.x, one.y - next.y);
      };
      const played = await pitch(await Board.game(page, `size=${size}`));
      expect(await pitch(await Board.analysis(page, `size=${size}`))).toBeGreaterThan(0.98 * played);
    });
  }
});
