// How long the review takes, and the hard bot's longest answer.

import { percentile } from "./figures.js";
import { phone, startGame } from "./lab.js";
import { watchBots } from "./work.js";

const SEATS = "elf:human,hero:easy,superhero:bot,wizard:hard";
const HARD_BOTS = "elf,hero,superhero,wizard,dwarf,cleric,hobbit,thief,monk,bard"
  .split(",")
  .map((name) => `${name}:hard`);
const WATCH_MS = 60_000;

/** @type {import("./lab.js").Measurement} */
export async function* reviewTime({ browser, server }) {
  const page = await browser.newPage({ baseURL: server.origin });
  const times = [];
  for (let seed = 1; seed <= 5; seed++) {
    await startGame(page, `#/crawl/new?seats=${SEATS}&speed=instant&seed=${seed}`);
    // Only a person's choices are played out, and aimless ones give the most to play.
    const [game, actions] = ["[data-state]:not([data-state=busy])", "[data-action]"].map((it) =>
      page.locator(it),
    );
    for (let pick = seed; (await game.getAttribute("data-state")) === "waiting"; pick += 7) {
      await actions.nth(pick % (await actions.count())).dispatchEvent("click");
    }
    const link = page.locator("a[href*='/review/']");
    await link.waitFor({ timeout: 180_000 });
    const start = performance.now();
    await link.dispatchEvent("click");
    await page.locator(".moments").waitFor({ timeout: 180_000 });
    times.push((performance.now() - start) / 1000);
  }
  yield { name: "Review, median of five", value: percentile(times, 0.5), unit: "s", at_most: 5 };
  yield { name: "Review, slowest of five", value: Math.max(...times), unit: "s" };
}

/** @type {import("./lab.js").Measurement} */
export async function* hardAnswers(lab) {
  const { page } = await phone(lab, { slowdown: 4 });
  await startGame(page, `#/crawl/new?seats=${HARD_BOTS}&ambush=on&speed=instant&seed=7`);
  const { decision, changes } = await page.evaluate(watchBots, WATCH_MS);
  if (changes === 0) throw new Error("no bot was seen to move");
  yield { name: "The hard bot's longest answer", value: decision, unit: "ms", at_most: 500 };
}
