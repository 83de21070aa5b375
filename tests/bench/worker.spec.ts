// Times the worker from request to reply, without the pause that the page adds.
import { readdirSync } from "node:fs";
import { address, test } from "../support/reader";

const assets = readdirSync("target/site").find((name) => name.startsWith("hexbook-"));

/** Runs in the page. The level plays itself, and each reply's milliseconds are returned. */
async function selfPlay([script, level, size, games]: readonly [string, string, number, number]): Promise<number[]> {
  const worker = new Worker(script, { type: "module" });
  const times: number[] = [];
  for (let game = 0; game < games; game++) {
    const board = { size: String(size), vertical: [] as string[], horizontal: [] as string[] };
    for (let turn = 0; ; turn++) {
      const side = turn % 2 ? "horizontal" : "vertical";
      const request = JSON.stringify({ level, position: { board, to_move: side }, under_swap_rule: false });
      const start = performance.now();
      worker.postMessage({ id: times.length, request });
      const { data } = await new Promise<MessageEvent>((answered) => (worker.onmessage = answered));
      // The worker refuses a finished game.
      if (data.failure) {
        break;
      }
      times.push(performance.now() - start);
      board[side].push(JSON.parse(data.reply).place);
    }
  }
  return times;
}

for (const [size, games] of [[11, 20], [19, 4]]) {
  test(`Hard on ${size}x${size}`, async ({ page }) => {
    await page.goto(address("guide/print.html"));
    const times = await page.evaluate(selfPlay, [`${assets}/worker.js`, "hard", size, games] as const);
    const rank = (share: number) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1].toFixed(1);
    console.log(`${times.length} moves: median ${rank(0.5)} ms, 95th percentile ${rank(0.95)} ms, slowest ${rank(1)} ms`);
  });
}
