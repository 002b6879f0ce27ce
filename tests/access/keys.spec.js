// Every key that the help lists, from every control, and what is spoken meanwhile.

import { expect, forBothGames, test } from "../support/index.js";

const NAMED = {
  Arrows: ["ArrowLeft"],
  "+ and -": ["+", "-"],
  "1 to 9": ["1"],
  "Enter or Space": [],
};

async function documentedKeys(page) {
  await page.keyboard.press("?");
  const names = await page.locator("dialog[open] kbd").allTextContents();
  await page.keyboard.press("Escape");
  return names.flatMap((name) => NAMED[name] ?? [name.length === 1 ? name.toLowerCase() : name]);
}

/** Runs in the page: presses each key on each control, and lists where the focus was lost. */
async function focusLosses(keys) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 70));
  const press = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const controls = () =>
    [...document.querySelectorAll("main :is(a, button, input, [tabindex='0'])")].filter(
      (control) => control.tabIndex >= 0 && control.checkVisibility() && !control.closest("dialog"),
    );
  // Controls of one kind, such as the players' panels, share their behaviour.
  const kindOf = (control) => `${control.parentElement.className} > ${control.className}`;
  const losses = [];
  press("p");
  await pause();
  for (const kind of new Set(controls().map(kindOf))) {
    for (const key of keys) {
      if (!document.querySelector(".note")) {
        press("p");
        await pause();
      }
      const control = controls().find((each) => kindOf(each) === kind);
      if (!control) continue;
      control.focus();
      press(key);
      await pause();
      document.querySelector("dialog[open]")?.close();
      for (let wait = 0; wait < 20 && document.activeElement === document.body; wait++)
        await pause();
      if (document.activeElement === document.body) losses.push(`${key} on ${kind}`);
    }
  }
  return losses;
}

function nestedLiveRegions() {
  const live = "[role=status], [role=log], [role=alert], [aria-live], output";
  return [...document.querySelectorAll(live)]
    .filter((region) => region.parentElement.closest(live))
    .map((region) => region.outerHTML.slice(0, 80));
}

forBothGames(({ kind, twoPeople, withBots }) => {
  test.describe("in a small window", () => {
    test.use({ viewport: { width: 360, height: 640 } });

    test.beforeEach(async ({ game }) => {
      await game.start(kind, { seats: twoPeople, seed: 2 });
      await game.play({ actions: 8 });
    });

    test("no key loses the focus, from any control of a game", async ({ page }) => {
      const keys = await documentedKeys(page);
      expect(keys).toEqual(expect.arrayContaining(["p", "h", "Escape"]));
      expect(await page.evaluate(focusLosses, keys)).toEqual([]);
    });

    test("a replay answers P and ?, and no key loses the focus", async ({ game, page }) => {
      await game.open(`#/${kind}/replay/${game.id()}`);
      await page.getByRole("slider").focus();
      await page.keyboard.press("p");
      await expect(game.note).toContainText("Player 1");
      const keys = await documentedKeys(page);
      expect(keys).toContain("p");
      expect(await page.evaluate(focusLosses, keys)).toEqual([]);
    });

    test("a letter key works under a Russian layout, and follows its letter on Dvorak", async ({
      game,
      page,
    }) => {
      const press = (key, code) => game.mainButton.dispatchEvent("keydown", { key, code });
      for (const [key, code] of [
        ["з", "KeyP"],
        ["p", "KeyR"],
      ]) {
        await page.keyboard.press("Escape");
        await expect(game.note).toHaveCount(0);
        await press(key, code);
        await expect(game.note).toContainText("Player 2");
      }
    });
  });

  test("nothing is shown or spoken under an open dialog", async ({ game, page }) => {
    await game.stopClock();
    await game.start(kind, { seats: withBots.replace("human", "bot"), seed: 2, speed: "fast" });
    await game.runClock(async () => (await game.state()).steps > 2);
    await game.button("Menu").click();
    await page.clock.runFor(3000);
    const { steps } = await game.state();
    await page.clock.runFor(10_000);
    expect(await game.state()).toMatchObject({ steps });
    await game.button("Close").click();
    await game.runClock(async () => (await game.state()).steps > steps);
  });
});

test("undo speaks none of the log again", async ({ game, page }) => {
  await game.start("crawl", { seats: "hero:human,elf:human", seed: 2 });
  await game.play({ actions: 12 });
  await game.play({ until: "[data-undo][aria-disabled=false]" });
  const added = await page.getByRole("log").evaluateHandle((log) => {
    const nodes = [];
    const note = (records) => nodes.push(...records.flatMap((record) => [...record.addedNodes]));
    new MutationObserver(note).observe(log, { subtree: true, childList: true });
    return nodes;
  });
  const lines = await game.lines.count();
  await page.keyboard.press("u");
  await expect.poll(() => game.lines.count()).toBeLessThan(lines);
  expect(await added.evaluate((nodes) => nodes.length)).toBe(0);
});

test("no live region is inside another", async ({ game, page }) => {
  for (const address of [
    "race/workshop",
    "crawl/forge",
    "crawl/bestiary",
    "crawl/new?dice=own",
    "crawl/lesson",
    "",
  ]) {
    await game.open(`#/${address}`);
    expect(await page.evaluate(nestedLiveRegions), address).toEqual([]);
  }
});
