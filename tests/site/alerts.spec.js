// Alerts that are raised while a dialog is open, and files that go while a page is open.

import { expect, test } from "../support/index.js";
import { writeNextRelease } from "../support/releases.js";

const chooseGerman = (page) => page.locator("select[data-language]").selectOption("de");

test("an alert shows in front of the open menu, and on the page once that closes", async ({
  game,
  page,
  problems,
}) => {
  problems.expect(/words-de/);
  await page.route(/words-de/, (route) => route.abort());
  await game.start("race");
  await game.inMenu(async (menu) => {
    await chooseGerman(page);
    await expect(menu.getByRole("alert")).toContainText("could not be fetched");
    await menu.getByRole("button", { name: "Dismiss" }).click();
    await expect(game.alerts).toHaveCount(0);
    await expect(menu.locator(":focus")).toBeVisible();

    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await menu.getByLabel("Fast").check();
    await expect(menu.getByRole("alert")).toBeInViewport({ ratio: 0.99 });
  });
  await expect(game.alerts).toContainText("not saved");
  await expect(game.alerts).toBeVisible();
});

test.describe("after a release has replaced the files of an open page", () => {
  test.beforeEach(({ problems }) => problems.expect(/^request failed: 404/));
  test.beforeEach(({ problems }) => problems.allow(/words-de|script-/));
  const replace = (server, site) => {
    server.folder = writeNextRelease(site, test.info().outputPath("next"));
  };

  test("a language offers the new version, which opens in it", async ({
    game,
    page,
    server,
    site,
  }) => {
    await game.start("race");
    const before = await game.snapshot();
    replace(server, site);
    await game.button("Menu").click();
    await chooseGerman(page);
    await expect(game.alerts).toHaveText([/new version/]);
    await game.leaving(() => game.button("Reload").click());
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    expect(await game.snapshot()).toEqual(before);
  });

  for (const [script, address, selector] of [
    ["the worker", "#/crawl/forge", "[data-try]"],
    ["live play", "#/race/new?seats=human,friend"],
  ]) {
    test(`so does the script of ${script}`, async ({ game, page, server, site }) => {
      await game.open("#/credits");
      replace(server, site);
      await game.open(address);
      if (selector) await page.locator(selector).click();
      await expect(game.alerts.filter({ hasText: "new version" })).toBeVisible();
    });
  }
});
