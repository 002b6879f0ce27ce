// Play by link, between two browsers that share nothing.

import jsQR from "jsqr";
import { expect, forBothGames, test } from "../support/index.js";
import { pixelsOf } from "../support/pixels.js";

const histories = async (game) =>
  Object.values(await game.saves())
    .map((text) => JSON.parse(text).history)
    .sort();

/** Plays until it is the other person's turn. */
async function takeTurn(game, seed = 1) {
  const { turn } = await game.settled();
  await game.play({ seed, until: `[data-state]:not([data-turn="${turn}"])` });
}

forBothGames(({ kind, twoPeople, fullTable }) => {
  test.describe("two people", () => {
    test.beforeEach(async ({ game }) => {
      await game.start(kind, { seats: twoPeople, seed: 2 });
      await game.play({ actions: 6 });
    });

    test("pass a game to and fro, and each keeps one copy", async ({ game, friend }) => {
      let [sender, receiver] = [game, friend];
      for (let turn = 0; turn < 5; turn++) {
        await takeTurn(sender);
        await receiver.follow(await sender.shareLink());
        expect(await receiver.snapshot()).toEqual(await sender.snapshot());
        await expect(receiver.lines.last()).toHaveText(await sender.lines.last().textContent());
        [sender, receiver] = [receiver, sender];
      }
      for (const each of [game, friend]) expect(await histories(each)).toHaveLength(1);
      await friend.reload();
      expect(await friend.snapshot()).toEqual(await game.snapshot());
    });

    test("the friend first watches what happened since their turn", async ({ game, friend }) => {
      await takeTurn(game);
      const before = await game.snapshot();
      await takeTurn(game);
      await game.inMenu((menu) => menu.getByLabel("Slow").check());
      await friend.stopClock();
      await friend.follow(await game.shareLink());
      expect(await friend.glimpse()).toMatchObject({ state: "busy", steps: before.steps });
      expect(await friend.runClock(undefined, 500)).toBeGreaterThan(0);
      expect(await friend.snapshot()).toEqual(await game.snapshot());
    });

    test("an older link asks, and loses nothing", async ({ game, page }) => {
      const [link, then] = [await game.shareLink(), await game.snapshot()];
      await takeTurn(game);
      const [saves, now] = [await game.saves(), await game.snapshot()];
      await game.follow(link);
      await expect(game.alerts).toContainText("This link is older");
      await page.locator("[data-keep=mine]").click();
      expect(await game.snapshot()).toEqual(now);
      expect(await game.saves()).toEqual(saves);

      await game.follow(link);
      await page.locator("[data-keep=theirs]").click();
      expect(await game.snapshot()).toEqual(then);
      expect(await game.saves()).toMatchObject(saves);
      expect(await histories(game)).toHaveLength(2);
    });

    test("a change of seat asks for a new link, and a reply to the old one can be sent on", async ({
      game,
      friend,
      page,
    }) => {
      await takeTurn(game);
      await friend.follow(await game.shareLink());
      await takeTurn(friend);
      await game.follow(await friend.shareLink());
      await takeTurn(game);
      await friend.follow(await game.shareLink());
      await game.inMenu(async (menu) => {
        await menu.getByLabel("Rename seat 1").fill("Ann");
        await page.keyboard.press("Tab");
      });
      await expect(game.note).toContainText("send a new one");

      await takeTurn(friend);
      await game.follow(await friend.shareLink());
      await page.locator("[data-keep=theirs]").click();
      await takeTurn(game);
      await expect(game.mainButton).toHaveText(/^Send to/);
    });

    test("a link that is cut short says so, and touches no save", async ({ game }) => {
      const [link, saves] = [await game.shareLink(), await game.saves()];
      await game.follow(link.slice(0, -9));
      await expect(game.alerts).toContainText("cut short");
      expect(await game.saves()).toEqual(saves);
    });

    test("the QR code opens the game on another device", async ({ game, friend }) => {
      const { data, width, height } = await game.inMenu(async (menu) => {
        await expect(menu).toContainText("Links rely on trust");
        await game.button("QR code").click();
        const code = menu.getByRole("img", { name: "QR code" });
        await expect(code).toBeInViewport({ ratio: 0.99 });
        return pixelsOf(code);
      });
      await friend.follow(jsQR(data, width, height).data);
      expect(await friend.snapshot()).toEqual(await game.snapshot());
    });
  });

  for (const choice of ["mine", "theirs"]) {
    test(`a diverging link asks, and keeps both games: ${choice}`, async ({ game, friend }) => {
      await game.start(kind, { seats: twoPeople, seed: 2, dice: "own" });
      await game.play({ until: "[data-action=die-1]" });
      await friend.follow(await game.shareLink());
      await game.take("die-1");
      await friend.take("die-6");
      const both = [...(await histories(game)), ...(await histories(friend))].sort();
      const wanted = await (choice === "mine" ? game : friend).snapshot();

      await game.follow(await friend.shareLink());
      await expect(game.alerts).toContainText("does not follow on");
      await game.page.locator(`[data-keep=${choice}]`).click();
      expect(await game.snapshot()).toEqual(wanted);
      expect(await histories(game)).toEqual(both);
    });
  }

  test("two copies of a game are one game in the hall of fame", async ({ game, friend }) => {
    // Two people who play a Crawl at random would take hundreds of rounds to finish it.
    const short = { seats: "hero.target-250:human,elf.target-250:human", home: "off" };
    const table = kind === "crawl" ? short : { seats: twoPeople };
    await game.start(kind, { ...table, seed: 2, dice: "own" });
    await game.play({ until: "[data-action=die-1]" });
    await friend.follow(await game.shareLink());
    await friend.take("die-6");
    await game.take("die-1");
    await game.finish();
    const fame = async () => (await game.stored())["dungeon-race:fame"];
    const counted = await fame();
    expect(counted).toContain("won");

    await game.follow(await friend.shareLink());
    await game.page.locator("[data-keep=theirs]").click();
    await game.openMore();
    await game.savedGames.getByRole("link", { name: /Result/ }).click();
    await expect(game.status).toHaveAttribute("data-state", "over");
    expect(await fame()).toBe(counted);
  });

  test("a link at the end of a full table is under 2,000 characters", async ({ game, friend }) => {
    await game.start(kind, { seats: fullTable, seed: 2, board: 8 });
    const end = await game.finish();
    const link = await game.shareLink();
    expect(link.length).toBeLessThan(2000);
    await friend.follow(link);
    expect(await friend.snapshot()).toEqual(end);
  });
});

test("the link goes to the share sheet or the clipboard", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data.url;
      throw new DOMException("The player closed the sheet", "AbortError");
    };
  });
  await game.start("race", { seats: "human,human" });
  const link = await game.shareLink();
  await game.inMenu(async (menu) => {
    await game.button("Share").click();
    await game.button("Copy link").click();
    await expect(menu.getByRole("status")).toHaveText("Copied.");
  });
  expect(await page.evaluate("window.shared")).toBe(link);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test("with no share sheet or clipboard, the link is there to copy by hand", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.share;
    delete Navigator.prototype.clipboard;
  });
  await game.start("race");
  await game.button("Menu").click();
  await game.button("Copy link").click();
  await expect(page.getByText("copy it by hand")).toBeVisible();
  await expect(page.locator("[data-link]")).toBeVisible();
  await expect(game.button("Share")).toHaveCount(0);
});

test("a link that is made while a bot plays does not fork, and its sender is told to send", async ({
  game,
  friend,
}) => {
  const seats = "hero:human,elf:bot,dwarf:human,monk:bot";
  await game.stopClock();
  await game.start("crawl", { seats, seed: 2, speed: "normal" });
  await game.runClock(undefined, 1000);
  while ((await game.action("stay").count()) === 0) {
    await game.action("roll").dispatchEvent("click");
    await game.runClock(undefined, 1000);
  }
  const { turn } = await game.state();
  await game.action("stay").dispatchEvent("click");
  const field = game.page.locator("input[data-link]");
  const isAtBot = async () => (await game.state()).turn === turn + 1;
  await game.runClock(isAtBot, 50);
  await game.button("Menu").click();
  await game.runClock(async () => (await field.inputValue()) !== "", 50);
  expect(await game.state()).toMatchObject({ state: "busy", turn: turn + 1 });

  await friend.follow(await field.inputValue());
  await game.button("Close").click();
  await friend.inMenu((menu) => menu.getByLabel("Instant").check());
  await game.runClock(undefined, 1000);
  expect(await friend.snapshot()).toEqual(await game.glimpse());
  await friend.play({ until: `[data-state][data-turn="${turn}"]` });
  await expect(friend.mainButton).toHaveText(`Send to Player ${turn + 1}`);

  await friend.page.evaluate(() => Object.assign(navigator, { share: async () => {} }) && null);
  await friend.mainButton.click();
  await expect(friend.note).toContainText("only on this computer");

  await game.follow(await friend.shareLink());
  await game.runClock(undefined, 1000);
  await expect(game.alerts).toHaveCount(0);
  expect(await histories(game)).toEqual(await histories(friend));
});
