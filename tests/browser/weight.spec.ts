// How many gzipped bytes each page needs before its first board is live, and how many the engine needs.
import { expect, PHONE, test } from "../support/reader";
import { BOARD_PAGES, NOT_LESSONS, weigh, weighWorker } from "../support/weight";
import { BUILDS } from "../support/worker";

const ANY_PAGE = 250_000;
const LESSON = 190_000;
const ENGINE = 400_000;

test.use(PHONE);

for (const name of BOARD_PAGES) {
  const budget = NOT_LESSONS.includes(name) ? ANY_PAGE : LESSON;

  test(`${name} is live within ${budget / 1000} kB`, async ({ page }) => {
    const { total, listing } = await weigh(page, name);
    expect(total, listing).toBeLessThanOrEqual(budget);
  });
}

for (const build of BUILDS) {
  test(`${build} and the weights come within ${ENGINE / 1000} kB`, () => {
    expect(weighWorker(build)).toBeLessThanOrEqual(ENGINE);
  });
}
