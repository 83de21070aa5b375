import { expect, test } from "../support/reader";
import { type Ask, emptyBoard, selfPlay, startWorker } from "../support/worker";

/** The first moves of a game between two weak steps, which is not over by then. */
async function longGame(ask: Ask, size: number, length: number): ReturnType<typeof selfPlay> {
  const turns = await selfPlay(ask, "step5", size, length + 1);
  return turns.length > length ? turns.slice(0, length) : longGame(ask, size, length);
}

for (const [size, length] of [[11, 60], [13, 80]]) {
  test(`hints and reviews on ${size}x${size}`, async ({ page }) => {
    const ask = await startWorker(page);
    const time = async (...question: Parameters<Ask>) => {
      const { reply, milliseconds } = await ask(...question);
      expect(reply).toBeDefined();
      return milliseconds;
    };
    const [hints, reviews]: number[][] = [[], []];
    for (let game = 0; game < 3; game++) {
      const turns = await longGame(ask, size, length);
      for (const { position } of turns.filter((_, index) => index % 8 === game)) {
        hints.push(await time("advise", { position, hasNewestStone: 0, underSwapRule: 0 }));
      }
      reviews.push(await time("review", { start: emptyBoard(size), hasSwap: 0, actions: turns.map(({ cell }) => ({ variant: 0, cell })), hasSide: 0, deepens: 0 }));
    }
    console.log(`${size}x${size}: slowest of ${hints.length} hints ${Math.max(...hints).toFixed(0)} ms; reviews of ${length} moves ${reviews.map((time) => (time / 1000).toFixed(1)).join(", ")} s`);
  });
}
