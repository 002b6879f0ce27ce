// Plays a game night, and prints the milliseconds from each press until the screen has drawn the
// first sign of its step. `direct.js` runs it in a network namespace.

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { FileServer } from "../scripts/file-server.js";
import { isIsolated } from "../scripts/isolation.js";
import { DIST } from "../scripts/paths.js";
import { Relay } from "../tests/support/relay.js";
import { phone } from "./lab.js";

/** @typedef {import("./lab.js").Page} Page */

/** @type {Record<string, string>} */
const TABLES = {
  Race: "#/race/new?seats=friend,friend,friend",
  Crawl: "#/crawl/new?seats=hero:friend,elf:friend,dwarf:friend",
};
const PRESSES = Number(process.argv[3] ?? 60);
/** A person looks before pressing, and the screen has come to rest by then. */
const LOOK_MS = 500;

/** Runs in the page: gives the time at which a pawn's move, a die, a card or a line is next drawn. */
function watchForSign() {
  const sign = { at: 0 };
  const observer = new MutationObserver(() => {
    observer.disconnect();
    const note = () => (sign.at = performance.timeOrigin + performance.now());
    requestAnimationFrame(() => setTimeout(note));
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-at", "data-steps"] });
  for (const list of document.querySelectorAll("[role=log], .dice, .stage, .board"))
    observer.observe(list, { childList: true });
  return sign;
}

/** Runs in the page: presses the main button, and gives the time. */
function press() {
  const now = performance.timeOrigin + performance.now();
  const button =
    document.querySelector(".main-button:not([hidden])") ?? document.querySelector("[data-action]");
  button?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return now;
}

/** @param {Page} page @param {string} name */
const read = (page, name) => page.locator("[data-state]").getAttribute(`data-${name}`);

/** The phone that is asked once all has come to rest, or none at the end.
 * @param {Page} screen @param {Page[]} phones */
async function asked(screen, phones) {
  for (let look = 0; look < 120; look++) {
    await screen.waitForTimeout(LOOK_MS);
    if ((await read(screen, "state")) === "over") return undefined;
    for (const page of phones) {
      if ((await read(page, "state")) !== "waiting") continue;
      // The end of an earlier step must not be taken for the first sign of the next.
      const sign = await screen.evaluateHandle(watchForSign);
      await screen.waitForTimeout(3 * LOOK_MS);
      if (!(await sign.evaluate(({ at }) => at))) return page;
    }
  }
  const stands = (/** @type {Page} */ page) =>
    Promise.all(["state", "turn", "steps"].map((name) => read(page, name)));
  const all = await Promise.all([screen, ...phones].map(stands));
  throw new Error(`nobody was asked: ${all.join("; ")}`);
}

if (!isIsolated()) throw new Error("peer connections are made only in a network namespace");
const [server, relay] = [await new FileServer(DIST).listen(), await Relay.start()];
const browser = await chromium.launch(launchOptions);
try {
  const screen = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const table = `${TABLES[process.argv[2]]}&screen=on&speed=normal&seed=7&relay=${relay.address}`;
  await screen.goto(`${server.origin}/${table}`);
  await screen.locator("[data-start]").dispatchEvent("click");
  const invitation = await screen.locator("input[data-invite]").inputValue();
  const phones = [];
  for (const name of ["Ann", "Ben", "Cy"]) {
    const { page } = await phone({ browser, server });
    await page.goto(invitation);
    await page.locator(".seat.free > input").first().fill(name);
    await page.locator("[data-join]").first().dispatchEvent("click");
    await screen.locator("main", { hasText: new RegExp(name) }).waitFor();
    phones.push(page);
  }
  await screen
    .locator("[data-steps] [data-direct='3']")
    .waitFor({ state: "attached", timeout: 120_000 });
  // Whatever the screen shows from here on has come by a direct link.
  relay.hold();

  const delays = [];
  for (let page = await asked(screen, phones); page && delays.length < PRESSES; ) {
    const [presser, sign] = [page, await screen.evaluateHandle(watchForSign)];
    const pressedAt = await presser.evaluate(press);
    page = await asked(screen, phones);
    const shownAt = await sign.evaluate(({ at }) => at);
    // A move stays on its phone for as long as it can be undone.
    if (shownAt) delays.push(shownAt - pressedAt);
    else if ((await presser.locator("[data-undo]").getAttribute("aria-disabled")) === "true")
      throw new Error("a step never reached the screen");
  }
  console.log(JSON.stringify(delays));
} finally {
  await browser.close();
  await relay.close();
  server.close();
}
