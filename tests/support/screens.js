// The way to every screen and dialog, for the checks that all of them must pass.

import { expect } from "@playwright/test";
import { farRoom, followMainButton, gazed, playUntil } from "./crawl.js";
import { openFriendsResult } from "./daily.js";
import { GAMES } from "./games.js";
import { breakEntropy } from "./in-page.js";
import { EXIT, placeTokens } from "./race.js";
import { Relay } from "./relay.js";

export const SIZES = {
  phone: { width: 360, height: 640 },
  "phone on its side": { width: 667, height: 320 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1440, height: 900 },
};

const [RACE] = GAMES;

/** The date chooses a daily's board and dice, and the shape of its calendar. */
const fixDate = (game) => game.page.clock.setFixedTime(new Date(2031, 4, 15, 12));

async function review(game, kind, seats) {
  await game.start(kind, { seats, seed: 4 });
  await game.finish();
  await game.link("Review").click();
  await expect(game.page.locator(".moments")).toBeVisible({ timeout: 60_000 });
}

function screensOf({ kind, title, fullTable, withBots, twoPeople }) {
  const midGame = async (game, seats = fullTable) => {
    await game.start(kind, { seats, seed: 4 });
    await game.play({ actions: 12 });
  };
  const screens = {
    setup: (game) => game.setUp(kind, { seats: fullTable }),
    rules: (game) => game.open(`#/${kind}/rules`),
    play: async (game) => {
      await midGame(game);
      await game.page.keyboard.press("Escape");
    },
    "a note and the meter": async (game) => {
      await midGame(game);
      await game.inMenu((menu) => menu.getByLabel("Chance of winning").check());
      await game.page.locator(".player").first().click();
    },
    "own dice": async (game) => {
      await game.start(kind, { seats: twoPeople, seed: 4, dice: "own" });
      await game.play({ until: "[data-action=die-1]" });
      await expect(game.action("die-1")).toBeVisible();
    },
    menu: async (game) => {
      await midGame(game);
      await game.button("Menu").click();
      await game.button("QR code").click();
    },
    "rules and keys": async (game) => {
      await midGame(game);
      await game.button("Rules and keys").click();
    },
    ending: async (game) => {
      await game.start(kind, { seats: withBots, seed: 4 });
      await game.finish();
    },
    replay: async (game) => {
      await midGame(game);
      await game.open(`#/${kind}/replay/${game.id()}`);
      await game.page.getByRole("slider").fill("12");
    },
    review: (game) => review(game, kind, withBots),
    "a moment of the review": async (game) => {
      await review(game, kind, kind === "race" ? fullTable : withBots);
      await game.page.locator(".moments .slip a").first().click();
      await expect(game.note).toBeVisible();
    },
    "which game": async (game) => {
      await midGame(game);
      const older = await game.shareLink();
      await game.play({ actions: 2 });
      await game.follow(older);
    },
  };
  return Object.entries(screens).map(([name, reach]) => [`${title}: ${name}`, reach]);
}

async function lobby(game) {
  const relay = await Relay.start();
  game.page.on("close", () => relay.close());
  await game.start("crawl", { seats: "hero:human,elf:friend,monk:bot", relay: relay.address });
  await expect(game.page.locator("input[data-invite]")).toBeVisible();
}

export const SCREENS = [
  ["home", (game) => game.open()],
  ...["choose your class", "Game night"].map((name) => [
    `home: ${name}`,
    async (game) => {
      await game.open();
      await game.page.getByRole("button", { name }).click();
    },
  ]),
  [
    "home with saved games",
    async (game) => {
      for (const seats of [RACE.onlyBots, RACE.twoPeople, RACE.withBots, RACE.fullTable]) {
        await game.start("race", { seats, seed: 4 });
        await game.play({ actions: 12 });
      }
      await game.store("00000000000000aa", '{"format":1,');
      await game.openMore();
    },
  ],
  ["a wrong address", (game) => game.open("#/race/new?seats=human,bot,bot,bot,bot")],
  ["setup for young players", (game) => game.open("#/race/new?young=on")],
  [
    "the hall of fame",
    async (game) => {
      await placeTokens(game, { tokens: [EXIT, 5, 30] });
      await game.take("die-1");
      await game.open("#/fame");
    },
  ],
  [
    "who is playing the daily",
    async (game) => {
      await fixDate(game);
      await game.setUp("race");
      await game.name("Mia");
      await game.start();
      await game.open("#/race/daily");
    },
  ],
  [
    "the question before a daily becomes practice",
    async (game) => {
      await fixDate(game);
      await game.open("#/race/daily");
      await game.button("Menu").click();
      await game.page.locator('[data-seat="1"][data-occupant=human]').click();
      await expect(game.button("Change it anyway")).toBeVisible();
    },
  ],
  [
    "a friend's result before the daily is played",
    async (game) => {
      await fixDate(game);
      await openFriendsResult(game, "race");
    },
  ],
  [
    "a daily's result",
    async (game) => {
      await fixDate(game);
      await openFriendsResult(game, "crawl");
      await game.start();
      await game.finish();
      await expect(game.button("Copy result")).toBeVisible({ timeout: 60_000 });
    },
  ],
  [
    "the calendar",
    async (game) => {
      await fixDate(game);
      await game.open("#/race/calendar");
    },
  ],
  ["a look that ended a turn", gazed],
  [
    "asking a name",
    async (game) => {
      await game.open();
      await game.page.locator("[data-quick-start=race]").click();
      await game.settled();
    },
  ],
  ["credits", (game) => game.open("#/credits")],
  [
    "the workshop",
    async (game) => {
      await game.open("#/race/workshop");
      await game.button("Save").dispatchEvent("click");
      await game.space(1).dispatchEvent("click");
      await expect(game.alerts).toBeVisible();
    },
  ],
  ["print and play", (game) => game.open("#/race/print")],
  [
    "a door's question",
    async (game) => {
      await placeTokens(game, { tokens: [1, 5, 30, 0], own_dice: true });
      await game.take("die-3");
    },
  ],
  [
    "the faces of the Pit Dice",
    (game) => placeTokens(game, { tokens: [23, 5], prompt: "pit-die" }),
  ],
  [
    "choosing a character",
    async (game) => {
      await game.setUp("race");
      await game.page.locator(".seat .character").first().click();
    },
  ],
  [
    "a game that is not saved",
    async (game) => {
      await game.page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      });
      await game.start("race", { seed: 4 });
      await game.play({ actions: 3 });
    },
  ],
  [
    "the apology after a panic",
    async (game, problems) => {
      problems.allow(/no random numbers|unreachable/);
      await game.start("race");
      await game.settled();
      await game.page.evaluate(breakEntropy);
      await game.mainButton.click();
      await expect(game.button("Reload")).toBeFocused();
    },
  ],
  ["a live game's lobby", lobby],
  [
    "the live table",
    async (game) => {
      await lobby(game);
      await game.button("Give to a bot").click();
      await game.settled();
      await game.page.locator("[data-live]").click();
      await game.page.getByText("Move to another device").click();
    },
  ],
  [
    "a request for a seat",
    async (game) => {
      await lobby(game);
      const asker = await game.page.context().browser().newPage();
      await asker.route("**/relays.txt", (route) => route.fulfill({ body: "" }));
      await asker.goto(await game.page.locator("input[data-invite]").inputValue());
      await asker.locator("[data-ask-seat]").click();
      await expect(game.page.locator("[data-allow]")).toBeVisible();
      await asker.close();
    },
  ],
  ...GAMES.flatMap(screensOf),
  [
    "The Crawl: choosing a class",
    async (game) => {
      await game.setUp("crawl");
      await game.page.locator(".seat .class").first().click();
    },
  ],
  ["the forge", (game) => game.open("#/crawl/forge")],
  [
    "the forge with a fair target, a refusal and a shelf",
    async (game) => {
      await game.open("#/crawl/forge?class=wizard.moves-7.hardy-on.emblem-6.name-Hedge_Witch");
      await game.page.locator("[data-try]").click();
      await expect(game.page.locator("[data-fair]")).toBeVisible({ timeout: 60_000 });
      await game.page.locator("[data-try]").click();
      await game.button("Save").click();
      await game.page.getByRole("button", { name: /^Hold/ }).click();
    },
  ],
  [
    "The Crawl: setup for one, with house rules",
    (game) => game.setUp("crawl", { seats: "elf.moves-7.target-900:human", solo: "clock" }),
  ],
  [
    "The Crawl: the chase",
    (game) => playUntil(game, { seats: "hero:human", solo: "chase" }, ".pursuer.resting"),
  ],
  [
    "The Crawl: a defeat",
    async (game) => {
      await game.start("crawl", { seats: "hero:human", solo: "clock", seed: 3 });
      await game.finish();
    },
  ],
  [
    "personal bests",
    async (game) => {
      await game.start("crawl", { seats: "elf.target-1000:human", solo: "chase", seed: 3 });
      await followMainButton(game);
      await game.open("#/fame");
    },
  ],
  [
    "The Crawl: a fight",
    async (game) => {
      await playUntil(game, { seats: "hero:human,elf:bot" }, ".encounter:not(.brief, .watched)");
    },
  ],
  [
    "The Crawl: a character sheet",
    async (game) => {
      await playUntil(game, { seats: "wizard:human,elf:bot" }, "[data-player='0'] .crown .chip");
      await game.page.locator(".player").first().click();
      await game.page.locator(".hand button").first().click();
    },
  ],
  [
    "The Crawl: destinations",
    async (game) => {
      await game.start("crawl", { seats: "hero:human,elf:bot", seed: 4 });
      await game.play({ until: "[data-action^=go-]" });
      await game.page.keyboard.press("d");
      await expect(game.page.getByRole("dialog")).toBeVisible();
    },
  ],
  [
    "The Crawl: plans",
    async (game) => {
      await game.start("crawl", { seats: "hobbit:human,elf:bot", seed: 4, suggest: "plans" });
      await game.play({ until: "[data-plan]" });
    },
  ],
  [
    "The Crawl: a route",
    async (game) => {
      await game.start("crawl", { seats: "hobbit:human,elf:bot", seed: 4 });
      await game.play({ until: "[data-action^=go-]" });
      await game.space(await farRoom(game, 5)).dispatchEvent("click");
      await expect(game.page.locator(".route-card")).toBeVisible();
    },
  ],
  [
    "The Crawl: the guided game",
    async (game) => {
      await game.open("#/crawl/lesson");
      await game.settled();
    },
  ],
];
