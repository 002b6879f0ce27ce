// The way to every screen and dialog, for the checks that all of them must pass.

import { expect } from "@playwright/test";
import { CLASSES, farRoom, followMainButton, gazed, playUntil } from "./crawl.js";
import { openFriendsResult } from "./daily.js";
import { Game } from "./game.js";
import { GAMES } from "./games.js";
import { handUntil } from "./hand.js";
import { breakEntropy } from "./in-page.js";
import { EXIT, placeTokens } from "./race.js";
import { Relay } from "./relay.js";
import { watchUntil } from "./shared-screen.js";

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

function screensOf({ kind, title, fullTable, withBots, twoPeople, onlyBots }) {
  const smallSize = kind === "race" ? "short" : "quick";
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
    "the champion of a series": async (game) => {
      await game.start(kind, { seats: onlyBots, series: 2, size: smallSize });
      while ((await game.settled()) && !(await game.page.locator(".champion").count()))
        await game.leaving(() => game.mainButton.click());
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

/** Opens a game night. The page under test is the screen, or with `asPhone` a phone that has joined. */
async function gameNight(game, { asPhone = false, drafts = false } = {}) {
  const relay = await Relay.start();
  game.page.on("close", () => relay.close());
  const other = new Game(await game.page.context().browser().newPage(), game.base);
  const [screen, phone] = asPhone ? [other, game] : [game, other];
  await screen.start("crawl", { screen: "on", relay: relay.address });
  await phone.follow(await screen.page.locator("input[data-invite]").inputValue());
  await phone.page.locator("[data-join]").click();
  await phone.button("Add a bot").click();
  await expect(screen.page.locator(".roster li")).toHaveCount(2);
  if (drafts) {
    await phone.startButton.click();
    await expect(screen.page.locator(".draft")).toBeVisible();
  }
  await other.page.close();
}

export const SCREENS = [
  ["home", (game) => game.open()],
  ...["choose your class", "Daily dungeon"].map((name) => [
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
  [
    "the draft round one device",
    async (game) => {
      const seats = "dwarf.target-500:bot,hero:human,elf:human";
      await game.start("crawl", { seats, size: "quick", home: "off", series: 2 });
      await game.finish();
      await game.mainButton.click();
      await game.page.locator(".draft [aria-disabled=false]").first().click();
    },
  ],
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
    "the Crawl's changed cards, to print",
    (game) => game.open("#/crawl/print?deck=vampire.hero-5,huge-ruby.gold-750&part=changed"),
  ],
  ["the Crawl's rules and classes, to print", (game) => game.open("#/crawl/print?part=rules")],
  [
    "a preview of pasted rows",
    async (game) => {
      await game.open("#/crawl/bestiary");
      await game.button("Paste or open rows").click();
      await game.page.locator(".import textarea").fill("Ours\nOgre 5 4 8 6 5 -\nImp 7 2 6 3 4 5");
    },
  ],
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
  ["game night's lobby on the screen", (game) => gameNight(game)],
  [
    "a fight on the shared screen",
    (game) => watchUntil(game, "crawl", { seats: "hero:friend,elf:bot" }, "[data-card]"),
  ],
  [
    "the end on the shared screen",
    (game) => watchUntil(game, "race", { seats: "friend,bot", size: "short", series: 2 }),
  ],
  ["game night's lobby on a phone", (game) => gameNight(game, { asPhone: true })],
  ["the draft on a phone", (game) => gameNight(game, { asPhone: true, drafts: true })],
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
      await asker.goto(await game.page.locator("input[data-invite]").inputValue());
      await asker.locator("[data-ask-seat]").click();
      await expect(game.page.locator("[data-allow]")).toBeVisible();
      await asker.close();
    },
  ],
  ...GAMES.flatMap(screensOf),
  ...[
    ["plans", "bard:friend,elf:bot", ["Ann"], ".controls [data-plan]"],
    ["a fight", "hero:friend,elf:bot", ["Ann"], ".own-turn [data-card]"],
    [
      "shared, while another plays",
      "hero:friend,elf:friend,monk:friend",
      ["Ann", "Ben"],
      ".on-phone [data-plan]",
    ],
  ].map(([name, seats, names, until]) => [
    `a hand: ${name}`,
    (game) => handUntil(game, "crawl", { seats, suggest: "plans" }, names, until),
  ]),
  [
    "a hand: the die",
    (game) => handUntil(game, "race", { seats: "friend,bot" }, ["Ann"], ".holder"),
  ],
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
    "the bestiary, with tuned targets and a shelf",
    async (game) => {
      const targets = CLASSES.map((word) => `.${word}-12500`).join("");
      await game.open(`#/crawl/bestiary?deck=giant-rats.level1-0,goblins.elf-13,targets${targets}`);
      await game.button("Save").click();
    },
  ],
  [
    "the bestiary: a monster, its pictures and a refusal",
    async (game) => {
      await game.open("#/crawl/bestiary");
      await game.button("Change Orc").click();
      await game.page.getByText("Choose a picture").click();
      await game.page.getByRole("textbox", { name: "Elf" }).fill("0");
    },
  ],
  ...["Change Sack of Gold (250)", "Type in numbers"].map((name) => [
    `the bestiary: ${name}`,
    async (game) => {
      await game.open("#/crawl/bestiary");
      await game.button(name).click();
    },
  ]),
  [
    "The Crawl: setup with a deck that leaves no way to win",
    (game) => game.setUp("crawl", { seats: "elf.target-900000:human", deck: "ogre.hero-5" }),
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
