// Small windows and touch.

import { expect, forBothGames, test } from "../support/index.js";
import { SIZES } from "../support/screens.js";

test.use({ hasTouch: true, isMobile: true, viewport: SIZES.phone });

test("nothing in a dialog scrolls under its Close button", async ({ game, page }) => {
  await game.start("race");
  await game.button("Menu").click();
  await page.locator("[data-export]").scrollIntoViewIfNeeded();
  await expect(page.getByLabel("Instant")).not.toBeInViewport();
  await expect(game.button("Close")).toBeInViewport({ ratio: 1 });
  const { x, y, width, height } = await game.button("Close").boundingBox();
  const under = (point) =>
    document.elementsFromPoint(...point).filter((it) => it.closest(".dialog-body"));
  expect(await page.evaluate(under, [x + width / 2, y + height - 1])).toEqual([]);
});

forBothGames(({ kind, fullTable, twoPeople }) => {
  test("quick taps do not zoom the page, and a pinch does", async ({ game, page, context }) => {
    await game.start(kind, { seats: twoPeople, seed: 2 });
    await game.settled();
    const touch = await context.newCDPSession(page);
    const zoom = () => page.evaluate(() => visualViewport.scale);
    const middleOf = async (selector) => {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    for (const selector of [".controls .main-button", ".say", ".board"]) {
      const point = await middleOf(selector);
      // Safari zooms on a double tap unless the page opts out, which Chromium cannot show.
      const gestures = ({ x, y }) => getComputedStyle(document.elementFromPoint(x, y)).touchAction;
      expect(await page.evaluate(gestures, point)).toMatch(/^(manipulation|none)$/);
      for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(point.x, point.y);
      expect(await zoom()).toBe(1);
    }

    const { x, y } = await middleOf(".say");
    const fingers = (gap) => [-1, 1].map((side, id) => ({ id, x: x + side * gap, y }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    for (let gap = 30; gap <= 120; gap += 10) {
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: fingers(gap),
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(zoom).toBeGreaterThan(1.5);
  });

  for (const size of [
    { width: 375, height: 550 },
    { width: 667, height: 320 },
  ]) {
    test(`the main button is in reach at ${size.width}×${size.height}`, async ({ game, page }) => {
      const isInReach = async (button) => {
        await expect(button).toBeInViewport({ ratio: 1 });
        await button.tap({ trial: true });
        expect(await page.evaluate(() => scrollY)).toBe(0);
      };
      await page.setViewportSize(size);
      await game.setUp(kind, { seats: fullTable, seed: 2 });
      await isInReach(game.startButton);
      await game.start();
      const places = new Set();
      for (let seed = 1; seed <= 14; seed++) {
        await game.settled();
        await isInReach(game.mainButton);
        const { y, height } = await game.mainButton.boundingBox();
        places.add(Math.round(y + height));
        await game.play({ actions: 1, seed: seed * 7919 });
      }
      await game.finish();
      await isInReach(game.mainButton);
      expect(places.size, "the button stays in one place").toBe(1);
    });
  }
});
