// The main flows in Firefox. Playwright drives only its own build of it, so Puppeteer drives the stock one.
import { test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { address, expect } from "../support/reader";

test("Firefox plays, reviews, imports, solves and stores the site", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: { width: 1280, height: 800 } });
  try {
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    const open = async (path: string) => void (await page.goto(address(`guide/${path}`)), await page.waitForSelector("[data-ready]"));
    const reads = (words: RegExp) => expect.poll(() => page.evaluate(() => document.body.innerText).catch(() => ""), { timeout: 40_000 }).toMatch(words);
    const press = (name: string) => page.locator(`::-p-xpath(//*[self::button or self::label][normalize-space()="${name}"])`).click();

    await open("play.html#size=3&opponent=club");
    await page.click("[data-cell=a1]");
    await reads(/Club played/);
    await press("Hint");
    await reads(/Look among/);
    await press("Resign");
    await press("Review");
    await reads(/Red had a win, and this loses/);

    await press("Open");
    await page.locator("#hex-pasted").fill("size 3 b1");
    await press("Open the text");
    await press("Engine");
    await press("Solve");
    await reads(/Proved: Blue wins with b2\. W wins/);

    await open("coach.html#figure-coach-bridge");
    await page.click("[data-cell=d3]");
    await reads(/Solved!/);
    await open("puzzles.html#theme=mine");
    await reads(/A win that was missed/);
    await open("my-games.html");
    await reads(/Lost to Club/);
    await reads(/Saved on this device/);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
