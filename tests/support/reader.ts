// What a reader does, shared by the browser tests and the benchmarks.
import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };
export const PHONE = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };

/** A test that also fails on a script error, a broken policy, a missing file or a request to another host. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on("response", (response) => response.status() >= 400 && faults.push(`missing ${response.url()}`));
    page.on("request", (request) => request.url().replace(/^blob:/, "").startsWith(new URL(address("")).origin) || faults.push(`asked for ${request.url()}`));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function address(path: string): string {
  return process.env.SITES + path;
}

/** The WCAG 2.2 AA and best-practice rules that a page breaks as it stands. */
export async function violations(page: Page): Promise<string[]> {
  // Further down, whatever happens to be half under the top bar would count as a small target.
  await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
  await page.evaluate(axe.source);
  // A cell is as large as its board allows, and the box for typing a move is the other way to it.
  await page.evaluate('axe.configure({ rules: [{ id: "target-size", enabled: true, selector: ":not([role=gridcell])" }] })');
  const violations = await page.evaluate<axe.Result[]>('axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations)');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Does something that saves a file, and gives its contents. */
export async function saved(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button, exact: true }).click()]);
  return readFile(await download.path());
}

export class Board {
  constructor(readonly root: Locator) {}

  static async game(page: Page, fragment = ""): Promise<Board> {
    await page.goto(address(`guide/play.html${fragment && "#"}${fragment}`));
    return new Board(page.locator("[data-hex-board]")).ready();
  }

  static async analysis(page: Page, fragment = ""): Promise<Board> {
    await page.goto(address(`guide/analysis.html${fragment && "#"}${fragment}`));
    return new Board(page.locator("[data-hex-board]")).ready();
  }

  static async figure(page: Page, id: string, path = "fixture/deep/figures.html"): Promise<Board> {
    await page.goto(address(`${path}#figure-${id}`));
    return new Board(page.locator(`#figure-${id}`)).ready();
  }

  /** Goes to the board, and waits for it to wake. */
  async ready(): Promise<this> {
    await this.root.evaluate((root) => root.scrollIntoView({ block: "nearest" }));
    const state = (root: Element) => (root.hasAttribute("data-ready") ? "awake" : `asleep, ${root.getBoundingClientRect().top} px from the top of the screen`);
    await expect.poll(() => this.root.evaluate(state), { intervals: [50] }).toBe("awake");
    return this;
  }

  get status(): Locator {
    return this.root.getByRole("status").first();
  }

  get stones(): Locator {
    return this.root.locator("[data-stone]");
  }

  cell(name: string): Locator {
    return this.root.locator(`[data-cell="${name}"]`);
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** Starts a game from the new-game sheet, after choosing an opponent and values for some of its lists. */
  async newGame(opponent?: string, lists: Record<string, string> = {}): Promise<void> {
    await this.button("New game").click();
    if (opponent) {
      await this.root.getByRole("radio", { name: opponent }).check();
    }
    for (const [label, value] of Object.entries(lists)) {
      await this.root.getByLabel(label).selectOption(value);
    }
    await this.button("Start").press("Enter");
  }

  /** Chooses a value in the new-game sheet that takes effect at once, and leaves the sheet. */
  async adjust(label: string, value: string): Promise<void> {
    await this.button("New game").click();
    await this.root.getByLabel(label).selectOption(value);
    await this.button("Cancel").press("Enter");
  }

  async resign(): Promise<void> {
    await this.button("Resign").click();
    await this.button("Yes, resign").press("Enter");
  }

  async tab(name: string): Promise<void> {
    await this.root.getByRole("radio", { name }).check();
  }

  async play(cells: string): Promise<void> {
    for (const name of cells.split(" ")) {
      await this.cell(name).click();
    }
  }

  /** Checks each side's stones, given in reading order. */
  async shows(vertical: string, horizontal: string): Promise<void> {
    const stones = (side: string) =>
      this.root.locator(`[data-stone=${side}]`).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).join(" "));
    await expect.poll(() => Promise.all([stones("vertical"), stones("horizontal")])).toEqual([vertical, horizontal]);
  }

  /** Finishes an exercise by asking for each move, and gives the number of moves. */
  async solveByHints(): Promise<number> {
    for (let moves = 1; ; moves++) {
      await this.button("Hint").click();
      await this.button("Hint").click();
      await expect(this.status).toContainText(/to move\. Hint: Try \w+\./);
      await this.play((await this.status.textContent())!.match(/Try (\w+)\./)![1]);
      await expect(this.status).toContainText(/Solved!|Good:|Keep going/);
      if (!(await this.status.textContent())!.includes("Keep going")) {
        return moves;
      }
    }
  }

  /** Plays the computer to the end. `pick` chooses among the empty cells, by their count. */
  async playOut(pick: (empty: number) => number): Promise<void> {
    const empty = this.root.locator("[data-cell]:not([data-stone])");
    for (;;) {
      await expect(this.status).toContainText(/Your move|win/);
      if (await this.root.getAttribute("data-winner")) {
        return;
      }
      const name = await empty.nth(pick(await empty.count())).getAttribute("data-cell");
      await this.play(name!);
      await expect(this.cell(name!)).toHaveAttribute("data-stone");
    }
  }
}
