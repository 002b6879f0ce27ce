// Tips, notes, hints and the meter.

import { expect, forBothGames, test } from "../support/index.js";
import { EXIT, placeTokens } from "../support/race.js";

const chances = async (page) =>
  (await page.locator(".player .chance").allTextContents()).map((text) =>
    Number.parseInt(text, 10),
  );

forBothGames(({ kind, twoPeople, withBots }) => {
  const table = { seats: withBots, seed: 2 };

  test("a hint marks a step, gives a reason, and plays nothing", async ({ game, page }) => {
    await game.start(kind, table);
    await game.play({ until: "[aria-label=Hint][aria-disabled=false]" });
    const before = await game.snapshot();
    await game.button("Hint").click();
    await expect(game.note).toHaveText(/^Hint \S+ \S+ .*\.$/);
    await expect(page.locator(".hinted").first()).toBeVisible();
    expect(await game.snapshot()).toEqual(before);
  });

  test("the meter is off at first, adds up, and is remembered", async ({ game, page }) => {
    await game.start(kind, table);
    await game.play({ actions: 8 });
    expect(await chances(page)).toEqual([]);
    await game.inMenu((menu) => menu.getByLabel("Chance of winning").check());
    await game.reload();
    await expect.poll(() => chances(page)).toHaveLength(3);
    const total = (await chances(page)).reduce((sum, each) => sum + each);
    expect(Math.abs(total - 100)).toBeLessThanOrEqual(2);
    const { winner } = await game.finish();
    expect((await chances(page))[winner]).toBe(100);
  });

  test("a tip is shown once, and not at all with tips off", async ({ game }) => {
    const tipsInAGame = async () => {
      await game.start(kind, { seats: twoPeople, seed: 2 });
      const titles = [];
      for (let step = 0; step < 8; step++) {
        await game.play({ actions: 1 });
        titles.push(...(await game.note.locator("strong").allTextContents()));
      }
      return titles;
    };
    const first = await tipsInAGame();
    expect(first.length).toBeGreaterThan(1);
    const both = [...first, ...(await tipsInAGame())];
    expect(both).toEqual([...new Set(both)]);

    await game.inMenu((menu) => menu.getByLabel("Tips").uncheck());
    expect(await tipsInAGame()).toEqual([]);
    await game.inMenu((menu) => menu.getByLabel("Tips").check());
    expect(await tipsInAGame()).toEqual(first);
  });

  test("a tap on a player or a line of the log explains it", async ({ game, page }) => {
    await game.setUp(kind, table);
    await game.name("Mia");
    await game.start();
    await game.play({ actions: 4 });
    const before = await game.snapshot();
    await page.locator(".player").first().click();
    const about = kind === "race" ? game.note : page.getByRole("dialog");
    await expect(about).toContainText("Mia");
    await about.getByRole("button", { name: "Close" }).click();
    await expect(about).toHaveCount(0);
    await game.lines.last().click();
    await expect(game.note).toHaveText(/\w+ \w+ \w+/);
    expect(await game.snapshot()).toEqual(before);
  });

  test("the rules and keys open from a game and from home", async ({ game, page }) => {
    await game.start(kind, table);
    await game.button("Rules and keys").click();
    const guide = page.locator(".guide");
    await expect(guide).toContainText("Describe the position");
    expect(await guide.locator("svg").count()).toBeGreaterThan(8);
    const text = await guide.textContent();
    await game.openMore();
    await page.locator(`a[href="#/${kind}/rules"]`).click();
    await expect(guide).toHaveText(text);
  });
});

test("a tap on a Race space says what it is and where it leads", async ({ game }) => {
  await placeTokens(game, { tokens: [0, 0] });
  for (const [space, words] of [
    [23, /^Pit .*space 23, a pit on level 2\. It leads to space 7, 3 times in 6\./s],
    [4, /^Secret door .*a door up from level 1\. It leads to space 18/s],
    [8, /^Slime .*one space/s],
    [EXIT, /^The Exit /],
  ]) {
    await game.space(space).click();
    await expect(game.note).toHaveText(words);
    await game.button("Close the note").click();
  }
});

test("a line of the Race's log opens the rule behind it", async ({ game }) => {
  await placeTokens(game, { tokens: [5, 0] });
  await game.take("die-3", "die-1");
  await game.lines.filter({ hasText: "lands on slime" }).click();
  await expect(game.note).toHaveText(/^Slime /);
});

test("the hint tries a door up and leaves a door down", async ({ game, page }) => {
  for (const [space, action, advice] of [
    [4, "try-door", "Try the door"],
    [18, "leave-door", "Leave the door"],
  ]) {
    await placeTokens(game, { tokens: [space, 0], prompt: "door-choice" });
    await page.keyboard.press("h");
    await expect(game.note).toContainText(advice);
    await expect(page.locator(".hinted")).toHaveAttribute("data-action", action);
  }
});
