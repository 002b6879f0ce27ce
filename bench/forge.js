// How soon the forge and the bestiary show fair targets, and whether the page keeps drawing meanwhile.

import { countFrames } from "./lab.js";

const CLASSES = ["hero.moves-7.doors-4", "wizard.hardy-on", "thief.moves-3.twice-on"];
const DECKS = [
  "ogre.hero-5.elf-13,giant-rats.level1-0",
  "goblins.elf-13.hero-13.superhero-13.wizard-13.level1-20",
  "huge-diamond.gold-100000,silver-ring.gold-0,gold-cup.gold-0",
];

/**
 * Times the first figure at each address, and the whole trial at the first.
 * @param {string} things what the addresses hold @param {string[]} addresses
 * @returns {import("./lab.js").Measurement}
 */
const trials = (things, addresses) =>
  async function* ({ browser, server }) {
    const firsts = [];
    for (const address of addresses) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(`${server.origin}/#/crawl/${address}`);
      await page.locator("[data-try]").waitFor();
      const stop = await countFrames(page);
      const pressed = performance.now();
      await page.locator("[data-try]").click();
      await page.locator("[data-fair]").waitFor();
      firsts.push((performance.now() - pressed) / 1000);
      if (address === addresses[0]) {
        await page.locator("[data-trial=ended]").waitFor({ timeout: 900_000 });
        const { frames, seconds } = await stop();
        yield { name: "The whole trial", value: seconds, unit: "s" };
        yield { name: "The page's frame rate meanwhile", value: frames / seconds, unit: "fps" };
      }
      await page.close();
    }
    const name = `First figure, slowest of ${addresses.length} ${things}`;
    yield { name, value: Math.max(...firsts), unit: "s", at_most: 5 };
  };

export const fairTarget = trials(
  "classes",
  CLASSES.map((made) => `forge?class=${made}`),
);
export const retuning = trials(
  "decks",
  DECKS.map((deck) => `bestiary?deck=${deck}`),
);
