// What a first visit downloads, and how soon a first or a later visit can play.

import { setTimeout as sleep } from "node:timers/promises";
import { plainName } from "../public/content-names.js";
import { percentile } from "./figures.js";
import { phone } from "./lab.js";

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** @param {import("./lab.js").Page} page */
const keptForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** @param {{bytes: number}[]} answers */
const kilobytes = (answers) => answers.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;

/** @type {import("./lab.js").Measurement} */
export async function* downloadSize(lab) {
  const { page } = await phone(lab);
  lab.server.log = [];
  await page.goto("/");
  await keptForOffline(page);

  const { log } = lab.server;
  const files = log.map(({ path, bytes }) => ({ name: plainName(path.slice(1)), bytes }));
  for (const { name, bytes } of files.toSorted((a, b) => b.bytes - a.bytes)) {
    yield { name: name || "index.html", value: bytes / 1000, unit: "KB" };
  }
  // The page asks for the later pictures once the game has started.
  const needed = files.slice(
    0,
    files.findIndex(({ name }) => name === "pictures.svg"),
  );
  yield {
    name: "Before a game can be played",
    value: kilobytes(needed),
    unit: "KB",
    at_most: 1100,
  };
  yield { name: "With the rest of the offline copy", value: kilobytes(files), unit: "KB" };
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

/** @param {import("./lab.js").Page} page @param {string} kind */
async function secondsToPlay(page, kind) {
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

/** @param {import("./lab.js").Lab} lab */
async function onSlowNetwork(lab) {
  const { page, devtools } = await phone(lab, { slowdown: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  return page;
}

/** @param {import("./lab.js").Lab} lab @param {string} kind */
const firstVisit = async (lab, kind) => secondsToPlay(await onSlowNetwork(lab), kind);

/** @param {import("./lab.js").Lab} lab @param {string} kind */
async function returnVisit(lab, kind) {
  const { page, devtools } = await phone(lab);
  await page.goto("/");
  await keptForOffline(page);
  await page.goto("about:blank");
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // Slowing the page's network would miss the worker's requests, so the server is slowed instead.
  const { latency, downloadThroughput } = SLOW_NETWORK;
  lab.server.delay = (bytes) => sleep(latency + (1000 * bytes) / downloadThroughput);
  try {
    return await secondsToPlay(page, kind);
  } finally {
    lab.server.delay = undefined;
  }
}

/** @param {import("./lab.js").Lab} lab */
async function secondsToChoose(lab) {
  const page = await onSlowNetwork(lab);
  await page.goto("/", { waitUntil: "commit" });
  const shown = () => document.querySelector("[data-quick-start]") && performance.now();
  const seconds = Number(await (await page.waitForFunction(shown)).jsonValue()) / 1000;
  await page.close();
  return seconds;
}

/** @type {import("./lab.js").Measurement} */
export async function* timeToPlay(lab) {
  const waits = [];
  while (waits.length < 3) waits.push(await secondsToChoose(lab));
  const value = percentile(waits, 0.5);
  yield { name: "First visit, until Home takes a choice, median of 3", value, unit: "s" };
  for (const [visit, measure, at_most] of /** @type {const} */ ([
    ["First visit", firstVisit, 4.5],
    ["Return visit", returnVisit, 1.5],
  ])) {
    for (const game of ["Race", "Crawl"]) {
      const times = [];
      while (times.length < 3) times.push(await measure(lab, game.toLowerCase()));
      const name = `${visit}, until a new ${game} is on screen, median of 3`;
      yield { name, value: percentile(times, 0.5), unit: "s", at_most };
    }
  }
}
