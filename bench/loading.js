// What a first visit downloads, and how soon it can play.

import { extname } from "node:path";
import { percentile } from "./figures.js";
import { phone } from "./lab.js";

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** @type {import("./lab.js").Measurement} */
export async function* downloadSize(lab) {
  const { page } = await phone(lab);
  lab.server.log = [];
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  /** @type {Record<string, number>} */
  const kilobytes = {};
  for (const { path, bytes } of lab.server.log) {
    const kind = extname(path) || ".html";
    kilobytes[kind] = (kilobytes[kind] ?? 0) + bytes / 1000;
  }
  const kinds = Object.entries(kilobytes).sort((a, b) => b[1] - a[1]);
  for (const [name, value] of kinds) yield { name, value, unit: "KB" };
  const value = kinds.reduce((sum, [, size]) => sum + size, 0);
  yield { name: "All that is downloaded", value, unit: "KB", at_most: 350 };
}

/** Runs in the page: presses Start as soon as it is there, and notes when the game is painted. */
function startAtOnce() {
  let pressed = false;
  new MutationObserver((_, observer) => {
    const start = document.querySelector("[data-start]");
    if (start instanceof HTMLElement && !pressed) {
      pressed = true;
      requestAnimationFrame(() => setTimeout(() => start.click()));
    }
    if (!document.querySelector("[data-state]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
  }).observe(document, { childList: true, subtree: true });
}

/** @param {import("./lab.js").Lab} lab @param {string} kind */
async function secondsToPlay(lab, kind) {
  const { page, devtools } = await phone(lab, { slowdown: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.addInitScript(startAtOnce);
  await page.goto(`/#/${kind}/new`);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("playable")[0]?.startTime,
    undefined,
    { polling: 500 },
  );
  const seconds = (await mark.jsonValue()) / 1000;
  await page.close();
  return seconds;
}

/** @type {import("./lab.js").Measurement} */
export async function* timeToPlay(lab) {
  for (const game of ["Race", "Crawl"]) {
    const times = [];
    while (times.length < 3) times.push(await secondsToPlay(lab, game.toLowerCase()));
    const name = `Until a new ${game} is on screen, median of 3`;
    yield { name, value: percentile(times, 0.5), unit: "s", at_most: 3 };
  }
}
