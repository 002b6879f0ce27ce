// One press takes one step, however it is made.

import { expect, forBothGames, test } from "../support/index.js";
import { placeTokens } from "../support/race.js";

const GESTURES = {
  "a double click": (game) => game.mainButton.dblclick(),
  "a held Enter": async ({ mainButton, page }) => {
    await mainButton.focus();
    for (let repeat = 0; repeat < 8; repeat++) {
      await page.keyboard.down("Enter");
      await page.clock.runFor(400);
    }
    await page.keyboard.up("Enter");
  },
};

// The clock is stopped, so that a busy machine cannot turn a double click into two.
test.beforeEach(({ game }) => game.stopClock());

for (const [name, gesture] of Object.entries(GESTURES)) {
  forBothGames(({ kind, twoPeople }) => {
    for (const speed of ["instant", "fast"]) {
      test(`${name} is one press at ${speed} speed`, async ({ game }) => {
        const outcomes = [];
        for (const press of [(game) => game.mainButton.click(), gesture]) {
          await game.start(kind, { seats: twoPeople, seed: 2, speed });
          await game.runClock();
          await press(game);
          await game.runClock();
          outcomes.push((await game.save()).history);
        }
        expect(outcomes[0]).not.toBe("");
        expect(outcomes[1]).toBe(outcomes[0]);
      });
    }
  });

  test(`${name} does not take a chest's extra roll`, async ({ game }) => {
    const board = "4-c2c3c4c5c6c7-pit3-open3";
    await placeTokens(game, { tokens: [1, 0], board, own_dice: false });
    await gesture(game);
    expect(await game.snapshot()).toMatchObject({ steps: 1, turn: 0, actions: ["roll"] });
  });
}

test("a press has a frame to itself, and its step shows in the next", async ({ game, page }) => {
  await game.start("race", { seats: "human,human", seed: 2, speed: "normal" });
  await game.runClock();
  await game.mainButton.click();
  await expect(game.mainButton).toHaveClass(/pressed/);
  expect(await game.glimpse()).toMatchObject({ state: "busy", actions: [] });
  expect((await game.save()).history).toMatch(/^die-\d$/);
  await expect(page.locator(".die")).toHaveCount(0);
  await page.clock.runFor(20);
  await expect(page.locator(".die")).toHaveCount(1);
  await expect(game.mainButton).toHaveText("Skip ahead");
});

test("a press that was meant for Skip ahead does not start a rematch", async ({ game, page }) => {
  await game.start("race", { seats: "bot,bot", seed: 2, speed: "normal" });
  await page.clock.runFor(2000);
  const id = game.id();
  await game.mainButton.click();
  await game.runClock(undefined, 20);
  await game.mainButton.click();
  await page.clock.runFor(100);
  expect([game.id(), (await game.state()).state]).toEqual([id, "over"]);

  await page.clock.runFor(2000);
  await game.leaving(() => game.mainButton.click());
  expect(game.id()).not.toBe(id);
});

test("a press that was meant for Skip ahead enters no real die", async ({ game, page }) => {
  await game.start("crawl", { seats: "hero:human", dice: "own", speed: "slow" });
  await game.runClock();
  while (!(await game.action("die-1").count())) {
    await page.clock.runFor(1000);
    await game.mainButton.dispatchEvent("click");
    await game.runClock();
  }
  const { steps } = await game.state();
  await game.action("die-1").click();
  await page.clock.runFor(1000);
  expect((await game.state()).steps).toBe(steps);

  for (const _ of ["first", "second"]) {
    await game.action("die-1").click();
    await game.runClock();
  }
  expect((await game.save()).history).toMatch(/die-1 die-1/);
});

test("a double click removes one seat", async ({ game, page }) => {
  await game.setUp("crawl");
  await game.button("Remove seat 2").dblclick();
  await expect(page.locator(".seat")).toHaveCount(3);
});
