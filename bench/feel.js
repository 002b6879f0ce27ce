// How a ten-seat Crawl answers real touches on a slow phone.

import { percentile } from "./figures.js";
import { countFrames, phone, SETTLED, startGame } from "./lab.js";

/** @typedef {import("./lab.js").Page} Page */

const CLASSES = "elf hero superhero wizard dwarf cleric hobbit thief monk bard".split(" ");
const SEATS = CLASSES.map((name) => `${name}:human`);
const TAPS = 60;
/** A person looks before tapping, and the map has come to rest by then. */
const LOOK_MS = 500;
/** The browser reports no interaction that is quicker than this. */
const QUICKEST_REPORTED_MS = 16;

/** @param {import("./lab.js").Lab} lab */
async function tenSeatCrawl(lab) {
  const { page, devtools } = await phone(lab, { slowdown: 4 });
  await startGame(page, `#/crawl/new?seats=${SEATS}&speed=normal&seed=7`);
  await page.locator(SETTLED).waitFor({ state: "attached" });
  return { page, devtools };
}

/**
 * Runs in the page: the middle of one of the actions that a finger can reach.
 * @param {number} turn varies the choice
 */
function placeToTap(turn) {
  const places = [...document.querySelectorAll("[data-action]")].flatMap((action) => {
    const { left, top, width, height } = action.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return action.contains(document.elementFromPoint(x, y)) ? [{ x, y }] : [];
  });
  if (places.length === 0) throw new Error("no action can be reached by touch");
  return places[(turn * 7919) % places.length];
}

/** @param {Page} page */
const pawnPlaces = (page) =>
  page.locator("[data-pawn]").evaluateAll((pawns) => pawns.map((pawn) => pawn.dataset.at).join());

/**
 * Starts collecting the browser's own time from each touch to the next paint. The result gives
 * their 95th percentile.
 * @param {Page} page
 */
async function timeTaps(page) {
  const taps = await page.evaluateHandle((durationThreshold) => {
    /** @type {Map<number, number>} */
    const slowest = new Map();
    const options = { type: "event", durationThreshold };
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) {
        const id = Number(Reflect.get(entry, "interactionId"));
        if (id) slowest.set(id, Math.max(slowest.get(id) ?? 0, entry.duration));
      }
    }).observe(options);
    return slowest;
  }, QUICKEST_REPORTED_MS);
  return async () => {
    await page.waitForTimeout(LOOK_MS);
    const times = await taps.evaluate((slowest) => [...slowest.values()]);
    while (times.length < TAPS) times.push(QUICKEST_REPORTED_MS);
    return percentile(times, 0.95);
  };
}

/**
 * Runs in the page. Collects the time from each touch until the page has drawn the first sign of
 * its step: a pawn's move, a die, a card, a banner, a line of the log, or the step's end.
 */
function timeSteps() {
  /** @type {number[]} */
  const times = [];
  let touchedAt = 0;
  addEventListener("pointerup", ({ timeStamp }) => (touchedAt = timeStamp));
  const signs = new MutationObserver(() => {
    const since = touchedAt;
    touchedAt = 0;
    if (since) requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
  });
  signs.observe(document.body, { subtree: true, attributeFilter: ["data-at", "data-steps"] });
  for (const list of document.querySelectorAll("[role=log] > div, .dice, .stage, .board")) {
    signs.observe(list, { childList: true });
  }
  return times;
}

/**
 * The least that a tap can take on this machine just now.
 * @param {import("./lab.js").Lab} lab
 */
async function bareButton(lab) {
  const { page } = await phone(lab, { slowdown: 4 });
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <button style="width: 100%; height: 56px" onclick="this.textContent++">0</button>`);
  const slowTap = await timeTaps(page);
  for (let tap = 0; tap < TAPS; tap++) {
    await page.waitForTimeout(LOOK_MS);
    await page.touchscreen.tap(180, 36);
  }
  if ((await page.textContent("button")) !== `${TAPS}`) throw new Error("a tap missed the button");
  return slowTap().finally(() => page.close());
}

/** @type {import("./lab.js").Measurement} */
export async function* tapsAndWalks(lab) {
  const bare = await bareButton(lab);
  yield {
    name: `One bare button: tap to paint, 95th percentile of ${TAPS}`,
    value: bare,
    unit: "ms",
  };

  const { page } = await tenSeatCrawl(lab);
  const [slowTap, stepTimes] = [await timeTaps(page), await page.evaluateHandle(timeSteps)];
  const walking = { frames: 0, seconds: 0 };
  for (let tap = 0; tap < TAPS; tap++) {
    await page.waitForTimeout(LOOK_MS);
    const steps = await page.locator("[data-state]").getAttribute("data-steps");
    const before = await pawnPlaces(page);
    const { x, y } = await page.evaluate(placeToTap, tap);
    const stopCounting = await countFrames(page);
    await page.touchscreen.tap(x, y);
    // Polled sparingly, so that the waiting does not cost the page frames.
    await page.waitForFunction(
      (selector) => document.querySelector(selector),
      `:is(${SETTLED}):not([data-steps="${steps}"])`,
      { polling: 50 },
    );
    const { frames, seconds } = await stopCounting();
    if ((await pawnPlaces(page)) === before) continue;
    walking.frames += frames;
    walking.seconds += seconds;
  }

  const name = `Tap to paint, 95th percentile of ${TAPS}`;
  yield { name, value: await slowTap(), unit: "ms", at_most: 3 * bare };
  const shown = await stepTimes.jsonValue();
  yield { name: "Tap until its step shows, median", value: percentile(shown, 0.5), unit: "ms" };
  yield { name: "The same, 95th percentile", value: percentile(shown, 0.95), unit: "ms" };
  if (walking.seconds === 0) throw new Error("no pawn walked");
  yield {
    name: "Walking",
    value: walking.frames / walking.seconds,
    unit: "frames/s",
    at_least: 55,
  };
}

/** @type {import("./lab.js").Measurement} */
export async function* panning(lab) {
  const { page, devtools } = await tenSeatCrawl(lab);
  const map = await page.locator("[data-map]").boundingBox();
  if (!map) throw new Error("the map is not on screen");
  const [x, y] = [map.x + map.width / 2, map.y + map.height / 2];
  const radius = Math.min(map.width, map.height) / 3;
  const landmark = async () =>
    JSON.stringify(await page.locator("[data-space]").first().boundingBox());
  await page.waitForTimeout(1000);
  const before = await landmark();

  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  const stopCounting = await countFrames(page);
  // A finger circles for four seconds. Like a real screen, it does not wait for the page.
  const moves = [];
  for (const start = performance.now(); performance.now() - start < 4000; ) {
    const angle = (performance.now() - start) / 250;
    const touchPoints = [{ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }];
    moves.push(devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints }));
    await new Promise((resolve) => setTimeout(resolve, 12));
  }
  const { frames, seconds } = await stopCounting();
  await Promise.all(moves);
  if ((await landmark()) === before) throw new Error("the map did not move");
  yield { name: "Panning", value: frames / seconds, unit: "frames/s", at_least: 55 };
}
