// Both games, played and resumed in each of the three browser engines.

import { ENGINES } from "../support/engines.js";
import { playAtRandom, readSnapshot } from "../support/in-page.js";
import { expect, SUB_FOLDER, setupAddress, test } from "../support/index.js";

const TABLES = {
  race: "human,bot,bot",
  crawl: "hero:human,wizard:bot,elf:bot,dwarf:bot",
};

async function waitFor(browser, selector) {
  const isThere = () => browser.run((selector) => !!document.querySelector(selector), selector);
  await expect.poll(isThere, { message: selector, timeout: 60_000 }).toBe(true);
}

async function snapshot(browser) {
  await waitFor(browser, "[data-state=waiting], [data-state=over]");
  return browser.run(readSnapshot);
}

async function playAndResume(browser, address) {
  await browser.open(address);
  await waitFor(browser, "[data-start]");
  expect(await browser.run(() => "RTCPeerConnection" in window)).toBe(false);
  await browser.run(() => document.querySelector("[data-start]").click());
  await waitFor(browser, "[data-state]");

  expect(await browser.run(playAtRandom, { actions: 6 })).toHaveLength(6);
  const midway = await snapshot(browser);
  expect(midway.state).toBe("waiting");
  await browser.reload();
  expect(await snapshot(browser)).toEqual(midway);

  await browser.run(playAtRandom, { seed: 2 });
  const end = await snapshot(browser);
  expect(end).toMatchObject({ state: "over", winner: expect.any(Number), actions: [] });
  await browser.reload();
  expect(await snapshot(browser)).toEqual(end);
}

for (const { name, program, launch, advice } of ENGINES) {
  test(`${name} plays both games and resumes them`, async ({ server }) => {
    const lack = `${name} was not found: ${advice}.`;
    if (process.env.CI === "true") expect(program, lack).toBeTruthy();
    if (!program) console.log(`Skipped: ${lack}`);
    test.skip(!program, lack);
    test.slow();

    const browser = await launch(program);
    try {
      for (const [kind, seats] of Object.entries(TABLES)) {
        const address = server.origin + SUB_FOLDER + setupAddress(kind, { seats, seed: 7 });
        await test.step(kind, () => playAndResume(browser, address));
      }
      expect(await browser.errors()).toEqual([]);
      expect(server.log.filter(({ status }) => status !== 200)).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}
