// How many gzipped bytes a page of the guide needs before its first board is live.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { address, expect } from "./reader";
import { ASSETS } from "./worker";

export const NOT_LESSONS = ["play.html", "analysis.html", "puzzles.html", "my-games.html", "worksheets.html", "learn.html", "progress.html"];

export const read = (file: string) => readFileSync(`target/site/${file}`);
export const gzipped = (file: string) => gzipSync(read(file)).length;
export const BOARD_PAGES = readdirSync("target/site").filter((name) => name.endsWith(".html") && name !== "print.html" && (NOT_LESSONS.includes(name) || read(name).includes("data-hex-board")));

/** What is fetched once a page needs the engine: a build of the worker, and the weights. */
export function weighWorker(build: string): number {
  const files = ["worker.js", `${build}-glue.js`, `${build}-glue_bg.wasm`, "network.bin"];
  return files.reduce((sum, file) => sum + gzipped(`${ASSETS}/${file}`), 0);
}

/** Lists what the page has received by the time that it says it is live. */
function listReceived(): Promise<string[]> {
  // These pages may have no board.
  const live = /my-games|worksheets|learn|progress/.test(location.pathname) ? "[data-hex-awake]" : "[data-hex-board][data-ready]";
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (document.querySelector(live)) {
        observer.disconnect();
        resolve(performance.getEntriesByType("resource").map(({ name }) => name));
      }
    }).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-hex-awake"] });
  });
}

/** Opens a page in a fresh tab, and gives its weight with a list of its files, heaviest first. */
export async function weigh(page: Page, name: string): Promise<{ total: number; listing: string }> {
  await page.addInitScript(`window.received = (${listReceived})()`);
  await page.goto(address(`guide/${name}`));
  const files = [name, ...new Set((await page.evaluate<string[]>("received")).map((url) => url.slice(address("guide/").length)))];
  expect(files).toContainEqual(expect.stringMatching(/\.wasm$/));
  const weights = files.map((file) => [file, gzipped(file)] as const).sort((a, b) => b[1] - a[1]);
  const total = weights.reduce((sum, [, bytes]) => sum + bytes, 0);
  return { total, listing: weights.map((weight) => weight.join(" ")).join("\n") };
}
