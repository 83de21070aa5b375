import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { address, PHONE, test } from "../support/reader";
import { ASSETS } from "../support/worker";

const read = (file: string) => readFileSync(`target/site/${file}`);
const kilobytes = (files: string[]) => Math.round(files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0) / 1000);
const pages = readdirSync("target/site").filter((name) => name.endsWith(".html") && name !== "print.html" && read(name).includes("data-hex-board"));
/** What is fetched only once a board is live. Holding it back shows that no board waits for it. */
const LATER = /worker|network\.bin|puzzles[.-].*js|offline\.js/;

test("gzipped weight and layout shift", async ({ browser }) => {
  const rows: { name: string; weight: number; shift: number }[] = [];
  for (const name of pages) {
    const page = await browser.newPage(PHONE);
    const fetched = new Set<string>();
    page.on("request", (request) => fetched.add(request.url().slice(address("guide/").length)));
    await page.route(LATER, () => {});
    await page.goto(address(`guide/${name}`));
    await page.locator("[data-ready]").first().waitFor({ state: "attached" });
    const shift = await page.evaluate(async () => {
      const observer = new PerformanceObserver(() => {});
      await new Promise((rested) => setTimeout(rested, 200));
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
    });
    rows.push({ name, weight: kilobytes([...fetched].filter((file) => !LATER.test(file))), shift });
    await page.close();
  }
  console.log("heaviest", rows.toSorted((a, b) => b.weight - a.weight).slice(0, 3), rows.find(({ name }) => name === "play.html"));
  console.log("most shifted", rows.toSorted((a, b) => b.shift - a.shift).slice(0, 3));
  console.log(`worker and weights ${kilobytes(["worker.js", "worker-simd-glue.js", "worker-simd-glue_bg.wasm", "network.bin"].map((file) => `${ASSETS}/${file}`))} kB`);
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
