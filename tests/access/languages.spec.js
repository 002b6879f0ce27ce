// The four languages, and the catalogue that they come from.

import { CLASSES } from "../support/crawl.js";
import { expect, forBothGames, test } from "../support/index.js";
import { gatherUnmarked, speakMadeUpLocale, strayWords } from "../support/made-up-locale.js";
import { SCREENS } from "../support/screens.js";

const choose = (page, code) =>
  page.locator("select[data-language]").selectOption(code, { force: true });
const wordFiles = (server) =>
  server.log.flatMap(({ path }) => path.match(/words-(\w+)/)?.[1] ?? []);

const PAGES = ["", "fame", "credits", "race/workshop", "race/print", "crawl/forge"].concat(
  ["race", "crawl"].flatMap((kind) =>
    ["new?dice=own", "rules", "calendar"].map((it) => `${kind}/${it}`),
  ),
  "crawl/bestiary",
);

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("only Spanish is fetched, until another language is chosen", async ({
    game,
    page,
    server,
  }) => {
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    expect(wordFiles(server)).toEqual(["es"]);
    await game.start("crawl", { seats: "wizard:human" });
    await expect(page.locator(".player")).toContainText("30,000");
    await game.open();

    await choose(page, "en");
    await expect(game.link("Hall of fame")).toBeVisible();
    await game.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

forBothGames(({ kind, twoPeople, fullTable }) => {
  test("the language changes in mid-game, and no save or link holds it", async ({
    game,
    page,
    friend,
  }) => {
    await game.start(kind, { seats: twoPeople, seed: 2 });
    await game.play({ actions: 6 });
    const [before, link] = [await game.snapshot(), await game.shareLink()];
    const english = await game.lines.allTextContents();

    await game.leaving(() => choose(page, "de"));
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    const german = await game.lines.allTextContents();
    expect(german).toHaveLength(english.length);
    expect(german.filter((line) => english.includes(line))).toEqual([]);
    expect([await game.snapshot(), await game.shareLink()]).toEqual([before, link]);

    await friend.follow(`${link}?lang=fr`);
    expect(await friend.snapshot()).toEqual(before);
    await friend.reload();
    await expect(friend.page.locator("html")).toHaveAttribute("lang", "fr");
  });

  test("no word of a whole game bypasses the catalogue", async ({ game, page }) => {
    await speakMadeUpLocale(page);
    await game.setUp(kind, { seats: fullTable, seed: 3, ambush: "on", size: "standard" });
    await page.evaluate(gatherUnmarked);
    await game.start();
    for (let seed = 1; seed <= 6; seed++) {
      await game.play({ actions: 3, seed });
      for (const key of ["h", "l", "p", "i", "n", "d", "Escape"]) await page.keyboard.press(key);
    }
    await game.button("Rules and keys").click();
    await page.keyboard.press("Escape");
    await game.finish();
    await game.leaving(() => game.link("Replay").first().click());
    await game.leaving(() => game.link("Home").click());
    expect(await strayWords(page)).toEqual([]);
  });

  for (const language of ["es", "de", "fr"]) {
    test(`a whole game is told in ${language} with no message lacking`, async ({ game }) => {
      const shifted = CLASSES.map((name, seat) => `${name}:${seat % 3 ? "bot" : "human"}`).join();
      const seats = kind === "crawl" ? shifted : fullTable;
      await game.start(kind, { seats, seed: language.charCodeAt(0), ambush: "on", lang: language });
      expect((await game.finish()).state).toBe("over");
      await expect(game.page.locator("main")).not.toContainText(/[{}]|\bwins!/);
    });
  }
});

test("no word of any page bypasses the catalogue, and one that did would be found", async ({
  game,
  page,
}) => {
  await speakMadeUpLocale(page);
  await game.open("#/credits");
  await page.evaluate(gatherUnmarked);
  for (const address of PAGES) await game.open(`#/${address}`);
  await page.evaluate(() => document.querySelector("main").append("Oops"));
  const artists = await page.evaluate(() => globalThis.dungeonSite.artists);
  const credited = [...artists, "game-icons.net", "CC BY"].join().match(/\p{L}+/gu);
  expect(await strayWords(page, credited)).toEqual(["Oops: Oops"]);
});

/** Text that is cut off by its own box, or pushed out of the window. A player's name may be cut. */
function clipped() {
  const isCut = (element) => {
    const { overflowX, fontSize } = getComputedStyle(element);
    const holdsText = [...element.childNodes].some(
      (node) => node.data?.trim() && node.nodeType === 3,
    );
    if (!holdsText || element.clientWidth < 2 || fontSize === "0px") return false;
    if (element.closest("svg, .who, .spoken, .on-focus, .paper") || overflowX === "auto")
      return false;
    return element.scrollWidth > element.clientWidth + 1;
  };
  const cut = [...document.querySelectorAll("main *")].filter(isCut).map((it) => it.textContent);
  return document.body.scrollWidth > innerWidth ? [...cut, "the page"] : cut;
}

/** Words that begin on one line and end on the next, with no hyphen. */
function brokenWords() {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement;
    if (parent.closest("svg, .spoken, .on-focus, .paper, legend")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{3,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      // A styled first letter has a box of its own, on the same line.
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

for (const language of ["en", "es", "de", "fr"]) {
  test(`no word is broken across lines at 360 px: ${language}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.open(`#/credits?lang=${language}`);
    const everyClass = `crawl/new?seats=${CLASSES.map((name) => `${name}:human`)}`;
    for (const address of [...PAGES, everyClass]) {
      await game.open(`#/${address}`);
      await page.evaluate(() => document.fonts.ready);
      expect.soft(await page.evaluate(brokenWords), address).toEqual([]);
    }
  });
}

test("nothing is clipped at 360 px in German", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const holds = async (name) => {
    const faults = [...(await page.evaluate(clipped)), ...(await page.evaluate(brokenWords))];
    expect.soft(faults, name).toEqual([]);
  };
  await game.open("#/credits?lang=de");
  for (const address of PAGES) {
    await game.open(`#/${address}`);
    await holds(address);
  }
  for (const [kind, seats] of [
    ["race", "human,human,bot"],
    ["crawl", "wizard:human,superhero:human,elf:bot"],
  ]) {
    await game.start(kind, { seats, seed: 2 });
    for (let seed = 1; seed <= 25; seed++) {
      await game.play({ actions: 1, seed: seed * 7919 });
      await holds(`${kind}, press ${seed}`);
    }
    await page.locator(".bar button").last().click();
    await holds(`${kind}, menu`);
    await page.keyboard.press("Escape");
    await game.finish();
    await holds(`${kind}, ending`);
  }
});

/** Screens that no address opens by itself, and that a reload brings back. */
const DEEP_SCREENS = [
  "The Race: review",
  "The Crawl: review",
  "The Crawl: a moment of the review",
  "The Crawl: a defeat",
  "The Crawl: the guided game",
  "personal bests",
  "a daily's result",
  "a live game's lobby",
];

for (const name of DEEP_SCREENS) {
  test(`${name}: every word is the catalogue's, and fits in German`, async ({ game, page }) => {
    const [, reach] = SCREENS.find(([known]) => known === name);
    await page.setViewportSize({ width: 360, height: 640 });
    await speakMadeUpLocale(page);
    await reach(game);
    await page.evaluate(gatherUnmarked);
    expect(await strayWords(page)).toEqual([]);

    const texts = () => page.locator("main :is(h1, h2, h3, p, li, td, button)").count();
    const shown = await texts();
    await page.evaluate(() => localStorage.setItem("dungeon-race:language", "de"));
    await game.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect.poll(texts, { timeout: 60_000 }).toBeGreaterThan(shown * 0.8);
    expect(await page.evaluate(clipped)).toEqual([]);
    expect(await page.evaluate(brokenWords)).toEqual([]);
  });
}
