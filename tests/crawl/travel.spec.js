// Routes, orders that go on by themselves, markers and hints in the Crawl.

import { farRoom, followMainButton } from "../support/crawl.js";
import { expect, test } from "../support/index.js";

test.use({ viewport: { width: 390, height: 750 } });

const SOLO = { seats: "hero:human", seed: 1 };
const chosen = (page) => page.locator(".chosen[data-route]");

async function preview(game, level) {
  const goal = await farRoom(game, level);
  await game.space(goal).dispatchEvent("click");
  await expect(chosen(game.page)).toHaveAttribute("data-route", String(goal));
  return goal;
}

test("a tap on a far room shows its route, and the main button then goes along it", async ({
  game,
  page,
}) => {
  await game.start("crawl", SOLO);
  const start = await game.snapshot();
  await preview(game, 6);
  await game.button("Not this way").click();
  await expect(chosen(page)).toHaveCount(0);

  const goal = await preview(game, 3);
  expect(await game.snapshot()).toEqual(start);
  const turns = await page.locator(".route .stop").count();
  await expect(page.locator(".route-card")).toContainText(
    new RegExp(`\\(level 3\\).*${turns} turns.*\\d+% to hit.*About [\\d,]+ gold`),
  );
  await expect(game.space(goal)).toBeInViewport();
  await expect(game.mainButton).toContainText(/Head for the .*level 3, /);
  await game.mainButton.click();
  await expect(game.pawn(0)).not.toHaveAttribute("data-at", "0");
  await game.reload();
  await expect(chosen(page)).toHaveAttribute("data-route", String(goal));
  await followMainButton(game, ".encounter");
  await expect(game.pawn(0)).toHaveAttribute("data-at", String(goal));
  await expect(chosen(page)).toHaveCount(0);
});

test("undo in the middle of a walk ends the journey and its order", async ({ game, page }) => {
  await game.start("crawl", { ...SOLO, speed: "normal" });
  const start = await game.snapshot();
  await preview(game, 4);
  await game.stopClock(Date.now() + 600_000);
  await game.button("Keep going").dispatchEvent("click");
  await page.clock.runFor(150);
  expect(await game.state()).toMatchObject({ state: "busy", steps: start.steps });
  await page.keyboard.press("u");
  await page.clock.runFor(3000);
  expect(await game.glimpse()).toEqual(start);
  await expect(chosen(page)).toHaveCount(0);
});

test("a tap stops Keep going, and leaves its route", async ({ game, page }) => {
  await game.start("crawl", { ...SOLO, speed: "normal" });
  const far = await preview(game, 3);
  await game.stopClock(Date.now() + 600_000);
  await game.button("Keep going").dispatchEvent("click");
  await expect(page.locator(".order")).toContainText(/On the way to the [A-Z]/);
  await page.clock.runFor(500);
  await page.locator(".say").click({ force: true });
  await game.runClock();
  await expect(page.locator(".order")).toBeEmpty();
  expect((await game.snapshot()).pawns[0]).not.toBe(far);
  await expect(chosen(page)).toHaveAttribute("data-route", String(far));
});

test("the overview shows the whole map and comes back, and markers point to what is beyond", async ({
  game,
  page,
}) => {
  await game.start("crawl", SOLO);
  const goal = await preview(game, 5);
  await game.mainButton.click();
  await game.settled();
  await page.locator("[data-marker=goal]").click();
  await expect(game.space(goal)).toBeInViewport();
  await expect(page.locator("[data-marker=start]")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("[data-marker=pawn]")).toBeInViewport({ ratio: 1 });

  await game.button("See the whole map").click();
  await expect(page.locator(".marker.pin")).toHaveCount(3);
  await game.button("See the whole map").click();
  await expect(page.locator(".marker.pin")).toHaveCount(0);
  await expect(game.pawn(0)).toBeInViewport();
});

test("with suggestions off the main button asks where to, until a hint is put on it", async ({
  game,
  page,
}) => {
  await game.start("crawl", { ...SOLO, suggest: "off" });
  const start = await game.snapshot();
  await expect(page.locator("[data-route], .marks .next")).toHaveCount(0);
  await game.mainButton.click();
  await expect(page.getByRole("dialog", { name: "Where to?" })).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await game.snapshot()).toEqual(start);

  await game.button("Hint").click();
  await expect(game.note).toContainText(/to the [a-z-]+: .* about [\d,]+ gold.*\d+% to hit/);
  await expect(game.mainButton).toHaveClass(/hinted/);
  await game.mainButton.click();
  await expect(game.pawn(0)).not.toHaveAttribute("data-at", "0");
});
