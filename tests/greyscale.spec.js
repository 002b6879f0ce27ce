// Nothing depends on colour alone.

import { expect, forBothGames, test } from "./support/index.js";
import { greyAt, pixelsOf } from "./support/pixels.js";
import { SIZES } from "./support/screens.js";

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

test.use({ viewport: SIZES.desktop });

forBothGames(({ kind, fullTable }) => {
  test.beforeEach(async ({ game, page }) => {
    await game.start(kind, { seats: fullTable, seed: 2 });
    await game.settled();
    await page.keyboard.press("Escape");
  });

  test("no two tokens have the same outline", async ({ page }) => {
    const outlines = await page.locator("[data-pawn]").evaluateAll((pawns) =>
      pawns.map((pawn) => {
        const shape = pawn.querySelector("path");
        const point = (index) => new DOMPoint((index % 80) - 40, Math.floor(index / 80) - 40);
        return Array.from({ length: 6400 }, (_, index) => shape.isPointInFill(point(index)));
      }),
    );
    expect(outlines).toHaveLength(fullTable.split(",").length);
    for (const [seat, own] of outlines.entries()) {
      for (const [rival, other] of outlines.slice(0, seat).entries()) {
        const differing = own.filter((isInside, index) => isInside !== other[index]).length;
        const share = differing / own.filter(Boolean).length;
        expect(share, `seats ${rival} and ${seat}`).toBeGreaterThan(0.1);
      }
    }
  });

  test("the panel in play is far lighter than the rest", async ({ page }) => {
    const greyOf = async (selector) => {
      const image = await pixelsOf(page.locator(selector).first());
      const row = Array.from({ length: image.width }, (_, x) => ({ x, y: image.height / 2 }));
      return median(row.map((point) => greyAt(image, point)));
    };
    const inPlay = await greyOf(".player[aria-current]");
    expect(inPlay - (await greyOf(".player:not([aria-current])"))).toBeGreaterThan(100);
  });

  test("each level is darker than the one above it", async ({ game, page }) => {
    // A replay lights no spaces up.
    await game.open(`#/${kind}/replay/${game.id()}`);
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
