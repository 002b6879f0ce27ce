// Nothing depends on colour alone.

import { expect, forBothGames, test } from "../support/index.js";
import { greyAt, pixelsOf } from "../support/pixels.js";
import { SIZES } from "../support/screens.js";

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

test.use({ viewport: SIZES.desktop, reducedMotion: "reduce" });

forBothGames(({ kind, fullTable }) => {
  test.beforeEach(async ({ game, page }) => {
    await game.start(kind, { seats: fullTable, seed: 2 });
    await game.settled();
    await page.keyboard.press("Escape");
  });

  test("no two tokens look alike", async ({ game, page }) => {
    // The list of saved games has every token at its smallest, on one background.
    await game.play({ actions: 1 });
    await game.openMore();
    await game.savedGames.scrollIntoViewIfNeeded();
    const corners = await game.savedGames
      .locator(".chip .art")
      .evaluateAll((all) => all.map((token) => token.getBoundingClientRect().toJSON()));
    const image = await pixelsOf(page);
    const tokens = corners.map(({ x, y, width }) => {
      const side = Math.floor(width);
      const point = (index) => ({ x: x + (index % side), y: y + Math.floor(index / side) });
      return Array.from({ length: side * side }, (_, index) => greyAt(image, point(index)));
    });
    expect(tokens).toHaveLength(fullTable.split(",").length);
    for (const [seat, own] of tokens.entries()) {
      for (const [rival, other] of tokens.slice(0, seat).entries()) {
        const differing = own.filter((grey, index) => Math.abs(grey - other[index]) > 40);
        expect(differing.length / own.length, `seats ${rival} and ${seat}`).toBeGreaterThan(0.1);
      }
    }
  });

  test("the panel in play is far lighter than the rest", async ({ page }) => {
    const greyOf = async (selector) => {
      const image = await pixelsOf(page.locator(selector).first());
      const row = Array.from({ length: image.width }, (_, x) => ({ x, y: image.height / 4 }));
      return median(row.map((point) => greyAt(image, point)));
    };
    const inPlay = await greyOf(".player[aria-current]");
    expect(inPlay - (await greyOf(".player:not([aria-current])"))).toBeGreaterThan(100);
  });

  test("each level is darker than the one above it", async ({ game, page }) => {
    // A replay lights no spaces up.
    await game.open(`#/${kind}/replay/${game.id()}`);
    if (kind === "crawl") await page.keyboard.press("w");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const floors = await page
      .locator("[data-kind=floor], [data-kind=corridor]")
      .evaluateAll((spaces) =>
        spaces.map((space) => {
          const { x, y, width, height } = space.getBoundingClientRect();
          const point = { x: x + width * 0.35, y: y + height * 0.35 };
          const isSeen = !!document.elementFromPoint(point.x, point.y)?.closest(".board");
          return { level: Number(space.dataset.level), isSeen, ...point };
        }),
      );
    const image = await pixelsOf(page);
    const levels = [...new Set(floors.map(({ level }) => level))].sort();
    const greys = levels.map((wanted) => {
      const seen = floors.filter(({ level, isSeen }) => level === wanted && isSeen);
      return median(seen.map((point) => greyAt(image, point)));
    });
    // The Race climbs from level 1, and the Crawl descends from it.
    if (kind === "crawl") greys.reverse();
    expect(greys.length).toBeGreaterThanOrEqual(4);
    for (let index = 1; index < greys.length; index++) {
      expect(greys[index] - greys[index - 1], greys.join()).toBeGreaterThan(12);
    }
  });
});
