import { address, Board, expect, PHONE, test } from "../support/reader";
import { BOARD_PAGES, NOT_LESSONS, weigh, weighWorker } from "../support/weight";
import { BUILDS, spread } from "../support/worker";

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

test("gzipped weight and layout shift", async ({ browser }) => {
  const rows: { name: string; weight: number; shift: number }[] = [];
  for (const name of BOARD_PAGES) {
    const page = await browser.newPage(PHONE);
    const { total } = await weigh(page, name);
    const shift = await page.evaluate(async () => {
      const observer = new PerformanceObserver(() => {});
      await new Promise((rested) => setTimeout(rested, 200));
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
    });
    rows.push({ name, weight: total, shift });
    await page.close();
  }
  rows.sort((a, b) => b.weight - a.weight);
  const listed = (some: typeof rows) => some.map(({ name, weight }) => `${name} ${kilobytes(weight)}`).join(", ");
  const lessons = rows.filter(({ name }) => !NOT_LESSONS.includes(name));
  console.log(`whole-page views: ${listed(rows.filter((row) => !lessons.includes(row)))}`);
  console.log(`heaviest lessons: ${listed(lessons.slice(0, 3))}; lightest: ${listed(lessons.slice(-1))}`);
  console.log(`layout shift: ${rows.flatMap(({ name, shift }) => (shift ? `${name} ${shift.toPrecision(2)}` : [])).join(", ") || "none"}`);
  console.log(`with the weights: ${BUILDS.map((build) => `${build} ${kilobytes(weighWorker(build))}`).join(", ")}`);
});

test("a first visit to the play page at 1.6 Mbit/s and 150 ms", async ({ browser }) => {
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await browser.newPage({ ...PHONE, extraHTTPHeaders: { "x-gzip": "1" } });
    const network = await page.context().newCDPSession(page);
    await network.send("Network.enable");
    await network.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 });
    await page.goto(address("guide/play.html"), { waitUntil: "commit" });
    times.push(Math.round(await (await page.waitForFunction(() => document.querySelector("[data-ready]") && performance.now())).jsonValue() ?? 0));
    await page.close();
  }
  console.log(`live after ${times.toSorted((a, b) => a - b).join(", ")} ms`);
});

test("a tap shows its stone, on a phone with a CPU slowed four times", async ({ browser }) => {
  const page = await (await browser.newContext({ ...PHONE, serviceWorkers: "block" })).newPage();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const size of [7, 11]) {
    const game = await Board.game(page, `size=${size}&opponent=human&swap=off`);
    const [one, next] = await Promise.all(["a1", "a2"].map(async (name) => (await game.cell(name).boundingBox())!));
    const times: number[] = [];
    for (const name of [..."abcdefg"].flatMap((column) => [2, 5].map((row) => `${column}${row}`))) {
      const drawn = page.evaluate(() => new Promise<number>((resolve) => {
        const time = (start: number) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        addEventListener("click", () => time(performance.now()), { once: true, capture: true });
      }));
      await game.cell(name).tap();
      times.push(await drawn);
      await expect(game.cell(name)).toHaveAttribute("data-stone");
      await page.waitForTimeout(400);
    }
    console.log(`${size}x${size}: cells ${Math.hypot(one.x - next.x, one.y - next.y).toFixed(1)} px apart, a tap ${spread(times)}`);
  }
});
