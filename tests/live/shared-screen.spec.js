// The television, once play has begun. No test here ever presses it.

import { countNotes } from "../support/in-page.js";
import {
  arrive,
  begun,
  connection,
  expect,
  gameNight,
  invite,
  leave,
  test,
} from "../support/live.js";
import {
  caughtUp,
  followUntil,
  playOut,
  TELEVISION,
  unreadableWords,
} from "../support/shared-screen.js";

test.use({ viewport: TELEVISION });

const LOOK = "[data-action^=look-]";
const WAITS_FOR_A_PRESS = "[data-action], dialog[open], .note, .alert";

test("the room sees the card before the roll, and never a private look", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "superhero:friend,superhero:friend", seed: 8 };
  const night = await gameNight({ game, newDevice, relay }, "crawl", options, ["Ann", "Ben"]);
  const { screen, phones, invitation } = night;
  await expect(screen.page.locator("input[data-invite]")).toHaveValue(invitation);

  const fighter = await followUntil(phones, "[data-card]");
  await caughtUp(screen, fighter);
  const card = await fighter.page.locator("[data-card]").getAttribute("data-card");
  await expect(screen.page.locator(`[data-card=${card}]`)).toBeInViewport({ ratio: 1 });
  await expect(screen.page.locator(".throw")).toContainText(/% to hit/);
  await expect(screen.page.locator(".dice-tray")).toHaveClass(/awaited/);
  await expect(screen.page.locator(".world")).toBeInViewport({ ratio: 1 });
  expect(await screen.page.evaluate(unreadableWords)).toEqual([]);

  const owner = await followUntil(phones, LOOK);
  await owner.take(await owner.page.locator(LOOK).first().getAttribute("data-action"));
  await expect(owner.page.locator(".piles .seen")).toHaveCount(1);
  await owner.action("stay").dispatchEvent("click");
  const expectNoSecret = async () => {
    await expect(screen.page.getByRole("log")).toContainText("looks in private");
    await expect(screen.page.locator("[data-private], .piles .seen, [data-card]")).toHaveCount(0);
  };
  await expectNoSecret();
  await expect(screen.page.locator(WAITS_FOR_A_PRESS)).toHaveCount(0);
  await screen.reload();
  await expectNoSecret();
  await screen.open(`#/crawl/replay/${screen.id()}`);
  await screen.page.getByRole("slider").press("End");
  await expectNoSecret();
});

test("a game goes on without the screen, which catches up, shows the end and follows a rematch", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "friend,bot,friend", size: "short" };
  const night = await gameNight({ game, newDevice, relay }, "race", options, ["Ann", "Ben"]);
  const { screen, phones } = night;
  await expect(screen.pawn(0)).toBeAttached();
  const address = screen.page.url();
  await screen.page.goto("about:blank");
  await followUntil(phones, "[data-pawn='1']:not([data-at='0'])");
  await screen.page.goto(address);
  await screen.mounted();
  await caughtUp(screen, phones[0]);
  expect(await screen.page.evaluate(unreadableWords)).toEqual([]);

  await playOut(phones);
  await expect(screen.status).toHaveAttribute("data-state", "over");
  await caughtUp(screen, phones[0]);
  await expect(screen.page.getByRole("heading", { name: /wins!/ })).toBeInViewport();
  expect(await screen.page.evaluate(unreadableWords)).toEqual([]);

  await phones[1].page.locator("[data-rematch]").dispatchEvent("click");
  await expect(screen.page.locator(".tv-play[data-steps='0']")).toBeVisible();
  await expect(phones[1].page).toHaveURL(screen.page.url());
  expect(screen.page.url()).not.toBe(address);
  await expect(screen.page.locator(WAITS_FOR_A_PRESS)).toHaveCount(0);
});

test("a roll is seen and heard, the display is kept awake, and news passes by itself", async ({
  game,
  newDevice,
  relay,
}) => {
  await game.page.addInitScript(countNotes);
  await game.page.addInitScript(() => {
    window.wakeLocks = 0;
    navigator.wakeLock.request = async () => {
      window.wakeLocks++;
      return { release: async () => window.wakeLocks-- };
    };
  });
  const options = { seats: "friend,friend", speed: "fast" };
  const night = await gameNight({ game, newDevice, relay }, "race", options, ["Ann", "Ben"]);
  const { screen, phones } = night;
  await expect(screen.page.locator(".tv-call")).toHaveText("Ann, roll to see who goes first.");
  await phones[0].action("roll").dispatchEvent("click");
  await expect(screen.page.getByRole("log")).toContainText("Ann rolls");
  await expect(screen.page.locator(".tv-arch .die")).toHaveCount(1);
  expect(await screen.page.evaluate(() => [window.notes > 0, window.wakeLocks])).toEqual([true, 1]);

  await leave(phones[1]);
  await expect(screen.page.locator(".tv-news")).toHaveText("Ben has left the table.");
  await expect(screen.page.locator(".tv-call")).toContainText("give the seat to a bot");
  await expect(screen.page.locator(WAITS_FOR_A_PRESS)).toHaveCount(0);
  await expect(screen.page.locator(".tv-news")).toBeEmpty({ timeout: 10_000 });
});

test("a seat that is left, and then played by a bot, is named as such", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "friend,friend,bot", speed: "slow" };
  const night = await gameNight({ game, newDevice, relay }, "race", options, ["Ann", "Ben"]);
  const [ann, ben] = night.phones;
  const [rows, plaque] = [".tv-standings bdi", ".tv-turn h2"].map((it) => game.page.locator(it));
  await leave(ann);
  await expect(rows).toHaveText(["Gone: Ann", "Ben", "Moss"]);
  await expect(plaque).toHaveText("Gone: Ann");
  await ben.button("Give to a bot").click();
  await expect(plaque).toHaveText("Bot for Ann");
  await expect(rows).toHaveText(["Bot for Ann", "Ben", "Moss"]);
  expect(await game.page.evaluate(unreadableWords)).toEqual([]);
});

test("phones show the whole game once the screen has left, until it or another device takes its place", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "friend,friend" };
  const night = await gameNight({ game, newDevice, relay }, "race", options, ["Ann", "Ben"]);
  const [ann] = night.phones;
  const board = ann.page.locator(".race-board");
  await leave(game);
  await expect(board).toBeVisible();
  await expect(ann.note).toContainText("The shared screen has gone");
  await expect(ann.page.locator(".turn-over")).toBeHidden();
  expect(await game.saves()).toEqual({});

  await game.follow(night.invitation);
  await game.button("Make this the shared screen").click();
  await expect(game.page.locator(".tv-play")).toBeVisible();
  await expect(board).toBeHidden();
  await expect(ann.note).toHaveCount(0);
  await ann.action("roll").dispatchEvent("click");
  await expect(game.page.getByRole("log")).toContainText("Ann rolls");

  // With no link to it, a device cannot tell whether the screen is there, and so asks first.
  const laptop = await newDevice();
  await laptop.page.addInitScript(() => delete window.RTCPeerConnection);
  await laptop.follow(night.invitation);
  await begun(laptop);
  // A linked room brings the relays up to date only once it has heard the newcomer's hail.
  await expect(laptop.page.getByText("The shared screen has gone")).toHaveCount(0);
  await connection(laptop).click();
  laptop.page.once("dialog", (question) => question.accept());
  await laptop.button("Make this the shared screen").click();
  await expect(laptop.page.locator(".tv-play")).toBeVisible();
  await expect(game.note).toContainText("You are watching");
  await expect(board).toBeHidden();
});

test("a lobby whose screen has left gets another", async ({ game, newDevice, relay }) => {
  const invitation = await invite(game, "race", { screen: "on", relay: relay.address });
  const ann = await arrive(newDevice, invitation, "Ann");
  await leave(game);
  const laptop = await newDevice();
  await laptop.follow(invitation);
  await laptop.page
    .getByRole("alert")
    .getByRole("button", { name: /shared screen/ })
    .click();
  await expect(laptop.page.locator(".night .roster bdi")).toHaveText(["Ann"]);
  await laptop.button("Add a bot").click();
  await expect(ann.page.locator(".roster bdi")).toHaveText(["Ann", "Ember"]);
  await ann.startButton.click();
  await expect(laptop.page.locator(".tv-play")).toBeVisible();
});
