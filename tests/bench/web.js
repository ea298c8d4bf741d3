// Frames a second in headless Chromium with no GPU, while the web package plays shipped replays.
const fs = require("node:fs");
const { Tab, launch, serve } = require("../ports/browser.js");

const SECONDS = 8;
const LEVELS = ["1-first-snow/1-good-morning", "3-frozen-lake/8-the-towpath",
  "5-aurora/8-the-north-pole"];
const PAGES = [{ width: 1280, height: 720, ratio: 1 }, { width: 1920, height: 1080, ratio: 1 }];

/**
 * Runs in the page. Returns the frames a second, and how long the game took over each.
 * @param {number} seconds
 */
async function watchFrames(seconds) {
  /** @type {import("../../assets/package/downloads/web/page/main.js")} */
  const { running } = await import(document.scripts[0].src);
  const engine = await running;
  if (!engine) throw new Error("the game is not running");
  const frame = engine._web_frame;
  /** @type {number[]} */
  const work = [];
  engine._web_frame = () => {
    const start = performance.now();
    frame();
    work.push(performance.now() - start);
  };
  const start = performance.now();
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  engine._web_frame = frame;
  return { rate: work.length * 1000 / (performance.now() - start), work };
}

async function main() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  for (const { width, height, ratio } of PAGES) {
    const tab = new Tab(await browser.newPage({
      viewport: { width, height }, deviceScaleFactor: ratio,
    }));
    await tab.go(server.url);
    const first = await tab.page.evaluate(() =>
      performance.getEntriesByName("first frame")[0].startTime);
    console.log(`${width}x${height}: first frame after ${Math.round(first)} ms`);
    await tab.press("q"); // so that the sound is mixed too
    for (const level of LEVELS) {
      const read = (/** @type {string} */ kind) => fs.readFileSync(`levels/${level}.${kind}`, "utf8");
      const name = level.split("/")[1];
      await tab.drop({ [`${name}.level`]: read("level"), [`${name}.replay`]: read("replay") });
      await tab.page.waitForTimeout(1500);
      const { rate, work } = await tab.page.evaluate(watchFrames, SECONDS);
      work.sort((a, b) => a - b);
      const at = (/** @type {number} */ share) => work[Math.floor(work.length * share)].toFixed(1);
      console.log(`  ${name}: ${rate.toFixed(1)} frames a second; a frame takes ${at(0.5)} ms, ` +
        `and ${at(0.99)} ms at the 99th percentile`);
    }
    await tab.page.close();
  }
  await browser.close();
  server.close();
}

void main();
