import { Board, expect, PHONE, test, violations } from "../support/reader";

test("with no choices the reader is Red and meets Easy on 7x7", async ({ page }) => {
  const game = await Board.game(page);
  await expect(game.status).toHaveText(/Your move\. Red, top to bottom/);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Easy");
  await expect(page.getByRole("gridcell")).toHaveCount(49);
  await expect(game.button("Swap sides")).toBeDisabled();
  await expect(game.button("Undo")).toBeDisabled();
});

for (const [level, size] of [["Easy", 7], ["Medium", 9], ["Hard", 11]] as const) {
  test(`a whole game against ${level}`, async ({ page }) => {
    const game = await Board.game(page);
    await game.newGame(level);
    await expect(page.getByRole("gridcell")).toHaveCount(size * size);
    await game.playOut(() => 0);
    await expect(game.root).toHaveAttribute("data-winner", "horizontal");
    await expect(game.status).toContainText(`${level} wins. Blue joined left to right.`);
    await expect(page.locator(".hex-chain")).toBeAttached();
    await expect(page.getByRole("group", { name: "Moves" }).getByRole("listitem")).toHaveCount(await game.stones.count());
  });
}

test("two players swap, finish, and find the game again after a reload", async ({ page }) => {
  const game = await Board.game(page, "size=3");
  await game.newGame("Two players");
  await game.play("b2");
  await game.button("Swap sides").click();
  await expect(game.status).toHaveText("Player 1 to move. Blue, left to right. Player 2 swapped sides and took Red.");
  await expect(game.button("Swap sides")).toBeDisabled();
  await game.play("a1 b1 a2 b3 c3");
  await expect(page).toHaveURL(/#size=3&opponent=human&swap=sides&game=\w+&moves=b2,swap,a1,b1,a2,b3$/);
  await page.reload();
  await game.shows("b1 b2 b3", "a1 a2");
  await expect(game.status).toContainText("Player 2 wins.");
  await game.button("Undo").click();
  await expect(game.root).not.toHaveAttribute("data-winner");
});

test("the computer swaps a strong opening, and offers a modest one", async ({ page }) => {
  const game = await Board.game(page, "swap=pieces");
  await game.play("d4");
  await game.shows("", "d4");
  await game.newGame(undefined, { "Who starts": "second" });
  await expect(game.button("Swap pieces")).toBeEnabled();
  await expect(game.cell("d4")).not.toHaveAttribute("data-stone");
});

test("the computer's stone waits, and Undo takes both moves back", async ({ page }) => {
  const game = await Board.game(page);
  await game.play("a1");
  await expect(game.stones).toHaveCount(2);
  await game.button("Undo").click();
  await game.shows("", "");
  // With the worker warm, only the pause holds the answer back.
  const waited = await game.cell("a1").evaluate(async (cell) => {
    const start = performance.now();
    cell.dispatchEvent(new MouseEvent("click"));
    while (!document.querySelector("[data-stone=horizontal]")) {
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  });
  expect(waited).toBeGreaterThan(300);
});

for (const action of ["Undo", "New game"]) {
  test(`${action} during the computer's turn lets no late move land`, async ({ page, context }) => {
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await context.route("**/worker-relaxed-glue_bg.wasm", (route) => held.then(() => route.continue()));
    const game = await Board.game(page);
    await game.play("a1");
    await (action === "Undo" ? game.button(action).click() : game.newGame());
    release();
    await page.waitForTimeout(1000);
    await game.shows("", "");
    await game.play("b1");
    await expect(page).toHaveURL(/moves=b1,\w+$/);
  });
}

for (const file of ["worker.js", "worker-relaxed-glue_bg.wasm"]) {
  test(`without ${file} the page says so, and can try again`, async ({ page, context }) => {
    await context.route(`**/${file}`, (route) => route.abort());
    const game = await Board.game(page, "moves=d4");
    await expect(page.getByRole("alert")).toContainText("The computer could not move");
    await context.unrouteAll();
    await game.button("Try again").click();
    await expect(game.stones).toHaveCount(2);
  });
}

test("a damaged link says what is wrong and offers what it could read", async ({ page }) => {
  const game = await Board.game(page, "moves=d4,c5,e2,<b>x");
  await expect(page.getByRole("alert")).toContainText("Move 4, “<b>x”, is not a cell.");
  await game.shows("e2 d4", "c5");
  await game.button("Continue from the 3 moves read").click();
  await expect(page).toHaveURL(/moves=d4,c5,e2,\w+$/);
});

test("Resign ends the game, and Back brings it back after New game", async ({ page }) => {
  const game = await Board.game(page, "moves=d4,c5");
  await game.resign();
  await expect(game.root).toHaveAttribute("data-winner", "horizontal");
  await game.newGame();
  await game.shows("", "");
  await expect(page).not.toHaveURL(/moves=/);
  await page.goBack();
  await expect(game.status).toContainText("You resigned.");
});

test("a link opened straight after a move is not overwritten by it", async ({ page }) => {
  const game = await Board.game(page, "opponent=human");
  await game.cell("a1").evaluate(async (cell) => {
    cell.dispatchEvent(new MouseEvent("click"));
    // The page's effects run as microtasks, so this lets them finish within the same task.
    for (let turn = 0; turn < 100; turn++) {
      await Promise.resolve();
    }
    location.hash = "opponent=human&moves=d4,c5";
  });
  await game.shows("d4", "c5");
  await expect(page).toHaveURL(/moves=d4,c5$/);
});

test("a jump within the page keeps the game", async ({ page }) => {
  const game = await Board.game(page, "moves=d4,c5");
  await page.getByRole("banner").getByRole("link", { name: "Play" }).click();
  await page.getByRole("link", { name: "Skip to the text" }).press("Enter");
  await expect(page).toHaveURL(/moves=d4,c5$/);
  await game.shows("d4", "c5");
});

test("Share copies the link, or shows it when it may not", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await Board.game(page, "moves=d4,c5");
  await game.button("Share").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await game.button("Share").click();
  await expect(page.getByLabel("Copy this link")).toHaveValue(page.url());
});

test("the keyboard plays, and each cell is named", async ({ page }) => {
  const game = await Board.game(page, "opponent=human&size=5&colours=blue");
  await page.getByRole("button", { name: "Search" }).focus();
  for (const key of ["Tab", "Enter", "ArrowUp", "End", "ArrowRight", "Space"]) {
    await page.keyboard.press(key);
  }
  await game.shows("c3", "e2");
  await expect(game.cell("e2")).toBeFocused();
  await expect(game.cell("e2")).toHaveAccessibleName("e2, Red, last move, right edge");
  await expect(game.status).toHaveText("Player 1 to move. Blue, top to bottom. Player 2 played e2.");
});

test("one Enter too many on a button places no stone", async ({ page }) => {
  const game = await Board.game(page, "opponent=human&moves=a1");
  await game.button("Undo").press("Enter");
  await expect(game.status).toBeFocused();
  await page.keyboard.press("Enter");
  await game.button("Hint").press("Enter");
  await page.getByText("Look among").waitFor();
  await page.keyboard.press("Enter");
  await expect(page.getByText(/^Try \w+/)).toBeVisible();
  await game.shows("", "");
});

test("the sheet and Resign leave the game alone until they are accepted", async ({ page }) => {
  const game = await Board.game(page, "moves=d4,c5");
  await game.button("New game").press("Enter");
  await page.getByRole("radio", { name: "Easy" }).press("ArrowRight");
  await expect(page.getByLabel("Board size")).toHaveValue("9");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(game.button("New game")).toBeFocused();
  await game.button("Resign").press("Enter");
  await expect(game.button("Keep playing")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/size=7&opponent=easy.*moves=d4,c5$/);
});

test("a win's card leads to the next opponent, and a double tap goes no further", async ({ page }) => {
  const game = await Board.game(page, "size=3&opponent=gentle&moves=a1,c1,a2,c2");
  await game.play("a3");
  await expect(page.getByRole("group", { name: "Result" })).toContainText("You win! Red joined top to bottom.");
  expect(await violations(page)).toEqual([]);
  await game.button("Play Casual").click();
  await game.button("New game").press("Enter");
  await game.button("Start").dblclick();
  await expect(page).toHaveURL(/#size=7&opponent=casual$/);
  await game.shows("", "");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("11x11 fits with its controls, and nothing shifts", async ({ page }) => {
    const game = await Board.game(page, "opponent=human&size=11");
    const parts = [page.getByRole("grid"), page.getByRole("list", { name: "Players" }), ...(await page.locator(".hex-actions button").all())];
    for (const part of [game.status, ...parts]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const boxes = () => Promise.all([...parts, game.cell("a1"), game.cell("a2")].map((part) => part.boundingBox()));
    const before = await boxes();
    expect(before.at(-1)!.y - before.at(-2)!.y).toBeGreaterThanOrEqual(30);
    await game.cell("k1").tap();
    await game.button("Swap sides").tap();
    await game.cell("a11").tap();
    await game.shows("k1", "a11");
    expect(await boxes()).toEqual(before);
  });
});
