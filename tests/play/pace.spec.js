// The four speeds, skipping ahead and reduced motion. Time is the page's own, on a stopped clock.

import { expect, forBothGames, test } from "../support/index.js";

test.beforeEach(({ game }) => game.stopClock());

forBothGames(({ kind, withBots, onlyBots }) => {
  test("each speed is quicker than the last, and all play the same game", async ({ game }) => {
    const [times, histories] = [[], new Set()];
    for (const speed of ["slow", "normal", "fast", "instant"]) {
      await game.start(kind, { seats: withBots, seed: 2, speed });
      await game.runClock(undefined, 1000);
      await game.mainButton.click();
      times.push(await game.runClock(undefined, 250));
      histories.add((await game.save()).history);
    }
    expect(times).toEqual([...new Set(times)].sort((a, b) => b - a));
    expect(times.at(-1)).toBe(0);
    expect(histories.size).toBe(1);
  });

  test("skipping ahead goes straight to the person's next turn", async ({ game, page }) => {
    await game.start(kind, { seats: withBots, seed: 2 });
    await game.mainButton.click();
    const unhurried = await game.snapshot();

    await game.start(kind, { seats: withBots, seed: 2, speed: "slow" });
    await game.runClock(undefined, 1000);
    await game.mainButton.click();
    await page.clock.runFor(600);
    expect((await game.glimpse()).actions).toEqual([]);
    await expect(page.locator("input[data-link]")).toHaveValue("");
    await game.button("Skip ahead").click();
    expect(await game.runClock()).toBeLessThanOrEqual(100);
    expect(await game.snapshot()).toEqual(unhurried);
  });

  test("the speed changes in mid-game, and is kept for the next", async ({ game, page }) => {
    await game.start(kind, { seats: onlyBots, seed: 2, speed: "slow" });
    await game.inMenu((menu) => menu.getByLabel("Instant").check());
    expect(await game.runClock()).toBeLessThanOrEqual(100);
    await game.open();
    await game.open(`#/${kind}/new`);
    await expect(page.getByLabel("Instant")).toBeChecked();
  });

  for (const [reducedMotion, isMoving] of Object.entries({
    "no-preference": true,
    reduce: false,
  })) {
    test(`things ${isMoving ? "move" : "keep still"} with motion set to ${reducedMotion}`, async ({
      game,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion });
      await game.start(kind, { seats: onlyBots, seed: 2, speed: "fast" });
      const isTimed = () => {
        const times = (style) => `${style.animationDuration} ${style.transitionDuration}`;
        const parts = document.querySelectorAll(".board *, .die, .panel *");
        return [...parts].some((part) => /[1-9]/.test(times(getComputedStyle(part))));
      };
      const seen = [];
      for (let look = 0; look < 8; look++) {
        await page.clock.runFor(900);
        seen.push(await page.evaluate(isTimed));
      }
      expect(seen.includes(true)).toBe(isMoving);
      expect((await game.state()).steps).toBeGreaterThan(3);
    });
  }
});
