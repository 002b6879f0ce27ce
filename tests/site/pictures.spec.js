// The pictures that are fetched once the app has started.

import { litSpace } from "../support/crawl.js";
import { expect, test } from "../support/index.js";
import { cutOff, keptForOffline } from "../support/offline.js";

async function meetMonster(game) {
  await game.start("crawl", { seats: "hero:human", dice: "own", seed: 1 });
  await game.take(`go-${await litSpace(game, "room")}`);
  const picture = game.page.locator("[data-card] .portrait > .art use");
  return () => picture.evaluate((use) => use.getBBox().width);
}

test("play does not wait for them, and a card gets its picture after a failure", async ({
  game,
  page,
  problems,
}) => {
  problems.expect(/pictures-.*\.svg/);
  await page.route("**/pictures-*.svg", (route) => route.abort());
  const width = await meetMonster(game);
  expect(await width()).toBe(0);
  await page.unroute("**/pictures-*.svg");
  await expect.poll(width, { timeout: 10_000 }).toBeGreaterThan(20);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a card has its picture after one visit to Home", async ({ game, server, problems }) => {
    await game.open();
    await keptForOffline(game);
    cutOff({ server, problems, game });
    await game.reload();
    await expect.poll(await meetMonster(game)).toBeGreaterThan(20);
  });
});
