// Play by keyboard and screen reader alone.

import { expect, forBothGames, test } from "../support/index.js";
import { placeTokens } from "../support/race.js";

/** Keeps each piece of text that is added to a live region, which is what gets spoken. */
function listen() {
  window.spoken = [];
  const isLive = (node) => node.parentElement?.closest("[role=log], [role=status], [aria-live]");
  new MutationObserver((changes) => {
    const added = changes.flatMap((c) => (c.type === "childList" ? [...c.addedNodes] : c.target));
    window.spoken.push(...added.filter(isLive).map((node) => node.textContent));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

const spoken = (page) => page.evaluate("window.spoken");

async function focusIsSomewhere(page) {
  await expect(page.locator("main :focus")).toBeVisible();
}

async function tabTo(page, control) {
  for (let tabs = 0; tabs < 60; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

/** Presses a key that takes a step, and waits for the next question. */
async function step(game, key) {
  const { steps } = await game.settled();
  await game.page.keyboard.press(key);
  await expect(game.status).not.toHaveAttribute("data-steps", String(steps));
  const after = await game.settled();
  await focusIsSomewhere(game.page);
  return after;
}

forBothGames(({ kind, withBots, twoPeople }) => {
  test("a game is set up and played out with Tab and Enter", async ({ game, page }) => {
    await game.open();
    await tabTo(page, page.locator(".more > summary"));
    await page.keyboard.press("Enter");
    await tabTo(page, page.locator(`.more a[href^="#/${kind}/new"]`));
    await game.leaving(() => page.keyboard.press("Enter"));
    await focusIsSomewhere(page);
    await tabTo(page, page.locator(".details > summary"));
    await page.keyboard.press("Enter");
    await tabTo(page, page.getByRole("group", { name: "Speed" }).getByLabel("Normal"));
    for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await tabTo(page, game.startButton);
    await page.keyboard.press("Enter");
    await game.settled();
    await expect(game.mainButton).toBeFocused();
    const cards = page.locator(".plans");
    do {
      // Cards give the focus to their group, so that Enter alone chooses none of them.
      if (await cards.count()) {
        await expect(cards).toBeFocused();
        await page.keyboard.press("Tab");
      }
    } while ((await step(game, "Enter")).state !== "over");
    await expect(game.sentence).toHaveText(/ (wins|tie)!$/);
  });

  test("focus outlives the button that was pressed", async ({ game, page }) => {
    await game.start(kind, { seats: withBots, seed: 2 });
    for (let turn = 0; turn < 2; turn++) {
      await game.play({ until: ".offers [data-action]" });
      await page.locator(".offers [data-action]").first().focus();
      await step(game, "Enter");
    }
  });

  test("real dice are entered with the number keys", async ({ game }) => {
    await game.start(kind, { seats: twoPeople, seed: 2, dice: "own" });
    await game.play({ until: "[data-action=die-1]" });
    await step(game, "5");
    await step(game, "2");
    expect((await game.save()).history).toContain("die-5 die-2");
  });

  test("dialogs close on Escape, and give the focus back", async ({ game, page }) => {
    await game.start(kind, { seats: withBots, seed: 2 });
    const before = await game.snapshot();
    await tabTo(page, game.button("Menu"));
    for (const key of ["Enter", "?"]) {
      await page.keyboard.press(key);
      await expect(page.getByRole("dialog").locator(":focus")).toBeVisible();
      await page.keyboard.press("1");
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expect(game.button("Menu")).toBeFocused();
    }
    await page.keyboard.press("b");
    await expect(game.mainButton).toBeFocused();
    expect(await game.snapshot()).toEqual(before);
  });

  test("every line of the story is spoken, and the position on request", async ({ game, page }) => {
    await game.setUp(kind, { seats: withBots, seed: 2 });
    await game.name("Mia", "Ben", "Ada");
    await game.start();
    await game.settled();
    const earlier = await game.lines.count();
    await page.evaluate(listen);
    await game.play({ actions: 5 });
    const lines = (await game.lines.allTextContents()).slice(earlier);
    expect(lines.length).toBeGreaterThan(5);
    expect((await spoken(page)).filter((text) => lines.includes(text))).toEqual(lines);
    expect(await spoken(page)).toContain(await game.sentence.textContent());

    for (const times of [1, 2]) {
      await page.keyboard.press("p");
      const told = async () =>
        (await spoken(page)).filter((text) => /^The position.*Mia.*Ben.*Ada/s.test(text));
      await expect.poll(told).toHaveLength(times);
    }
  });
});

test("the same roll twice running is spoken twice", async ({ game, page }) => {
  await placeTokens(game, { tokens: [0, 0], board: "4-c2c4-pit3-open3" });
  await page.evaluate(listen);
  await game.take("die-2", "die-2");
  const line = "Mia rolls 2, finds a chest and goes again.";
  expect((await spoken(page)).filter((text) => text === line)).toHaveLength(2);
});

test("N tells what each roll would reach", async ({ game, page }) => {
  await placeTokens(game, { tokens: [3, 5] });
  await page.keyboard.press("n");
  await expect(game.note).toContainText("2: space 5, floor on level 1, where Ben stands.");
  await expect(game.note).toContainText("5: space 8, slime on level 1.");
});

test("focus survives deleting a game, and dismissing an alert", async ({ game, page }) => {
  await game.start("race");
  await game.play({ actions: 1 });
  await game.open("#/nowhere");
  await game.more();
  for (const name of ["Dismiss", /^Delete The Race/, "Undo"]) {
    await game.button(name).press("Enter");
    await expect(game.button(name)).toHaveCount(0);
    await focusIsSomewhere(page);
  }
});
