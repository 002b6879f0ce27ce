// The Crawl's map: taps, drags, zooms and keys.

import { litSpace } from "../support/crawl.js";
import { expect, test } from "../support/index.js";

const SOLO = { seats: "hero:human", seed: 1 };
const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** Where a space is, once the view has settled. */
async function frame(game, space = 0) {
  await game.page.evaluate(async () => {
    for (const _ of ["laid out", "framed"]) await new Promise(requestAnimationFrame);
  });
  return game.space(space).boundingBox();
}

test("a drag pans and is no tap; the wheel, the buttons and the keys zoom", async ({
  game,
  page,
}) => {
  await game.start("crawl", SOLO);
  const start = await game.snapshot();
  const before = await frame(game);
  const [x, y] = middle(await frame(game, 1));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y - 60, { steps: 3 });
  await page.mouse.up();
  const dragged = await frame(game);
  expect(Math.abs(dragged.x - before.x - 90)).toBeLessThan(2);
  expect(Math.abs(dragged.y - before.y + 60)).toBeLessThan(2);
  expect(await game.snapshot()).toEqual(start);

  const width = async () => (await frame(game)).width;
  await page.mouse.wheel(0, -200);
  await expect.poll(width).toBeGreaterThan(before.width * 1.2);
  const [stillX, stillY] = middle(await frame(game, 1));
  expect(Math.hypot(stillX - x - 90, stillY - y + 60)).toBeLessThan(4);
  await page.getByRole("button", { name: "Zoom out" }).click();
  await page.keyboard.press("-");
  await expect.poll(width).toBeLessThan(before.width * 0.8);

  await page.keyboard.press("w");
  const view = await page.locator("[data-map]").boundingBox();
  await expect
    .poll(async () => (await page.locator(".world").boundingBox()).height)
    .toBeLessThan(view.height + 4);
  await page.keyboard.press("c");
  await expect.poll(width).toBeGreaterThan(before.width - 2);
  const centred = await frame(game);
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await frame(game)).x).toBeLessThan(centred.x - 100);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 550 }, hasTouch: true });

  test("a slab fits a finger, a pinch zooms, and a long press only explains", async ({
    game,
    page,
  }) => {
    await game.start("crawl", SOLO);
    const start = await game.snapshot();
    expect((await frame(game, await litSpace(game, "corridor"))).width).toBeGreaterThanOrEqual(
      43.5,
    );
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });

    // With the pawn in the middle, the Main Gallery is in view.
    await page.keyboard.press("c");
    const [x, y] = middle(await page.locator("[data-map]").boundingBox());
    await touch("touchStart", middle(await frame(game, 1)));
    await page.waitForTimeout(700);
    await touch("touchEnd");
    await expect(page.locator(".note")).toContainText("Main Gallery");
    await page.keyboard.press("Escape");

    const { width } = await frame(game);
    await touch("touchStart", [x - 100, y], [x + 100, y]);
    for (const gap of [80, 50]) await touch("touchMove", [x - gap, y], [x + gap, y]);
    // Fingers that lift at speed start a fling, and the browser swallows the tap that stops one.
    await page.waitForTimeout(300);
    await touch("touchEnd");
    await expect.poll(async () => (await frame(game)).width / width).toBeCloseTo(0.5, 1);
    expect(await game.snapshot()).toEqual(start);

    await page.touchscreen.tap(...middle(await frame(game, 1)));
    await expect(game.pawn(0)).toHaveAttribute("data-at", "1");
  });

  for (const viewport of [
    { width: 375, height: 550 },
    { width: 667, height: 320 },
  ]) {
    test(`the main button and the pawn stay in view at ${viewport.width}x${viewport.height}`, async ({
      game,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await game.start("crawl", {
        seats: "wizard:human,cleric:human,thief:human,bard:human",
        seed: 2,
      });
      for (let press = 0; press < 40; press++) {
        const { turn, steps } = await game.settled();
        await expect(page.locator(".main-button")).toBeInViewport({ ratio: 1 });
        await expect(game.pawn(turn)).toBeInViewport();
        await page.locator(".main-button").dispatchEvent("click");
        await expect(game.status).not.toHaveAttribute("data-steps", String(steps));
      }
    });
  }
});

test("a drag that ends outside the map, or is cancelled, lets go of it", async ({ game, page }) => {
  await game.start("crawl", SOLO);
  await game.settled();
  const map = page.locator("[data-map]");
  const { x, width, height } = await map.boundingBox();
  const staysPut = async () => {
    const before = await frame(game);
    await page.mouse.move(x + width / 2, height / 2, { steps: 3 });
    expect(await frame(game)).toEqual(before);
  };
  await page.mouse.move(x + width - 2, height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 60, height / 2);
  await page.mouse.up();
  await staysPut();

  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 40, height / 2);
  await map.dispatchEvent("pointercancel", { pointerId: 1, bubbles: true });
  await staysPut();
});

test("a right click says what a space is, and moves nobody", async ({ game, page }) => {
  await game.start("crawl", SOLO);
  const start = await game.snapshot();
  await game.space(await litSpace(game, "room")).click({ button: "right" });
  await expect(page.locator(".note")).toContainText(/The [\w' ]+ \(level 1\)\s+1 face-down card/);
  expect(await game.snapshot()).toEqual(start);
});

test("ten pawns on Start can be told apart", async ({ game, page }) => {
  await game.start("crawl", { seats: Array(10).fill("elf:human") });
  const centres = [];
  for (const pawn of await page.locator("[data-pawn]").all())
    centres.push(middle(await pawn.boundingBox()));
  for (const [index, [x, y]] of centres.entries()) {
    for (const other of centres.slice(0, index))
      expect(Math.hypot(other[0] - x, other[1] - y)).toBeGreaterThan(30);
  }
});
