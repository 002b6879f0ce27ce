// Reading aloud, heard through a stand-in for the browser's voice.

import { playUntil } from "../support/crawl.js";
import { expect, forBothGames, test } from "../support/index.js";
import { placeTokens } from "../support/race.js";

const said = (page) => page.evaluate(() => window.said.filter(Boolean));

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.said = [];
    window.voices = [
      { name: "Cloud", lang: "en-US", localService: false, default: true },
      { name: "Albert", lang: "en-US", localService: true },
      { name: "Daniel", lang: "en-GB", localService: true },
      { name: "Samantha", lang: "en-US", localService: true },
    ];
    speechSynthesis.getVoices = () => window.voices;
    // A real utterance takes only a real voice.
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.speak = ({ text, voice }) => {
      if (voice?.name !== "Samantha") console.error(`spoken by ${voice?.name}`);
      window.said.push(text);
    };
    Object.defineProperty(speechSynthesis, "speaking", { get: () => window.isSpeaking });
  }),
);

test("with only a server's voice nothing is spoken, and the menu says why", async ({
  game,
  page,
}) => {
  await game.start("race", { seats: "human,human" });
  const own = await page.evaluate(() => window.voices.splice(1));
  await game.inMenu(async (menu) => {
    await menu.getByLabel("Read aloud").check();
    await expect(menu.getByRole("alert")).toContainText("no English voice of its own");
  });
  await game.take("roll");
  expect(await page.evaluate(() => window.said)).toEqual([]);

  await page.evaluate((own) => {
    window.voices.push(...own);
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, own);
  await expect(game.alerts).toHaveCount(0);
  await game.take("roll");
  await expect.poll(() => said(page)).toContain(await game.sentence.textContent());
});

forBothGames(({ kind, twoPeople }) => {
  test("once it is on, each new line is read, and then the question", async ({ game, page }) => {
    await game.start(kind, { seats: twoPeople, seed: 2 });
    await game.take("roll");
    expect(await said(page)).toEqual([]);
    await game.inMenu((menu) => menu.getByLabel("Read aloud").check());
    await game.reload();
    await game.settled();
    const [asked, old] = [await game.sentence.textContent(), await game.lines.count()];
    await game.take("roll");
    const lines = (await game.lines.allTextContents()).slice(old);
    expect(lines.length).toBeGreaterThan(0);
    await expect
      .poll(() => said(page))
      .toEqual([asked, ...lines, await game.sentence.textContent()]);
  });
});

test("a daily says what it asks, and that one try counts, before its first question", async ({
  game,
  page,
}) => {
  await game.start("race", { seats: "human,human" });
  await game.inMenu((menu) => menu.getByLabel("Read aloud").check());
  await game.open("#/race/daily");
  await expect(game.note).toContainText("Only your first try counts.");
  const [title, asked] = [game.note.locator("strong"), game.sentence];
  await expect
    .poll(async () => (await said(page)).slice(-3))
    .toEqual([
      await title.textContent(),
      expect.stringMatching(/Par is a win.*first try/),
      await asked.textContent(),
    ]);
});

test("a token's hops are shown and counted, but a bump is no part of the count", async ({
  game,
  page,
}) => {
  await game.stopClock();
  await placeTokens(game, { tokens: [11, 14], speed: "normal" });
  await page.getByLabel("Read aloud").dispatchEvent("click");
  await game.action("die-3").click();
  await game.runClock(() => page.locator("[data-at='13'].hopping", { hasText: "2" }).count());
  await game.runClock();
  await expect(game.pawn(0)).toHaveAttribute("data-at", "15");
  expect((await said(page)).filter((words) => /^\d+$/.test(words))).toEqual(["1", "2", "3"]);
});

test("play waits for the voice, but not for one that never ends", async ({ game, page }) => {
  await game.stopClock();
  await placeTokens(game, { tokens: [0, 0], speed: "fast" });
  await page.getByLabel("Read aloud").dispatchEvent("click");
  await page.evaluate(() => Object.assign(window, { isSpeaking: true }) && null);
  await game.action("die-1").click();
  const waited = await game.runClock(undefined, 1000);
  expect(waited).toBeGreaterThan(9000);
  expect(waited).toBeLessThan(14_000);
});

test("a private look is not read out to the table, though a hint is", async ({ game, page }) => {
  await playUntil(game, { seats: Array(3).fill("superhero:human") }, "[data-action^=look-]");
  await game.take((await game.actions()).find((action) => action.startsWith("look-")));
  await page.getByLabel("Read aloud").dispatchEvent("click");
  await page.locator("[data-private]").click();
  await expect(game.note).toContainText("For your eyes only");
  await game.button("Hint").click();
  await expect.poll(() => said(page)).toContain("Hint");
  expect(await said(page)).not.toContain("For your eyes only");
});
