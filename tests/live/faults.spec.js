// Relays that misbehave, or are not there.

import {
  begun,
  connection,
  expect,
  invite,
  level,
  playTurn,
  playTurns,
  test,
  twoInARace,
  untilTurnOf,
} from "../support/live.js";
import { Relay } from "../support/relay.js";

test("play goes on through junk, repeats, delays, a lost message and a rate limit", async ({
  game,
  newDevice,
  relay,
}) => {
  const games = await twoInARace({ game, newDevice, relay });
  const [{ event }] = relay.posts;
  const damaged = [
    { ...event, content: `${event.content.slice(0, -8)}AAAAAAA=` },
    { ...event, content: "A".repeat(200_000) },
    { ...event, sig: 7 },
    null,
  ];
  for (const frame of damaged) relay.inject(JSON.stringify(["EVENT", "1", frame]));
  for (const frame of ["{", "7", "[]", '["OK"]', '["CLOSED"]']) relay.inject(frame);
  relay.deliver = () => [30, 400];
  await playTurns(games, 3);

  const asked = await level(games);
  relay.deliver = () => [];
  await playTurn(asked);
  await games.find((other) => other !== asked).page.waitForTimeout(500);
  relay.deliver = () => [0];
  await level(games);

  let refusals = 2;
  relay.refuse = () => (refusals-- > 0 ? "rate-limited: slow down" : undefined);
  const limited = await level(games);
  await playTurn(limited);
  await expect(connection(limited)).toHaveText("Sending");
  await expect(connection(limited)).toHaveAttribute("data-live", "live");
  await level(games);
  for (const each of games) await expect(each.alerts).toHaveCount(0);
});

test("with no relay the game says so, goes on by link, and is live again afterwards", async ({
  game,
  newDevice,
  relay,
}) => {
  const games = await twoInARace({ game, newDevice, relay });
  const friend = games[1];
  await untilTurnOf(game, games);
  await relay.stop();
  await playTurn(game);
  await game.reload();
  await expect(game.alerts).toContainText("No relay answers");
  await expect(game.mainButton).toHaveText("Send to Ben");

  await friend.follow(await game.page.locator("input[data-link]").inputValue());
  expect(await level(games)).toBe(friend);
  await playTurn(friend);
  await relay.resume();
  await begun(...games);
  expect(await level(games)).toBe(game);
  await expect(game.alerts).toHaveCount(0);
});

test("of two different games the longer stands, and the other is kept", async ({
  game,
  newDevice,
  relay,
}) => {
  const games = await twoInARace({ game, newDevice, relay }, { dice: "own" });
  const friend = games[1];
  await untilTurnOf(friend, games);
  const seatLink = await friend.page.locator("input[data-seat-link]").inputValue();
  const release = relay.hold();
  await game.follow(seatLink);
  await game.take("die-6", "die-1", "die-1");
  await friend.take("die-2");
  await friend.action("die-1").click();
  await expect(friend.mainButton).toHaveText("Waiting…");
  release();

  await expect(friend.alerts).toContainText("The other is kept on the home screen");
  await expect(game.alerts).toContainText("Two devices took different steps at once.");
  const histories = Object.values(await friend.saves()).map((save) => JSON.parse(save).history);
  expect(histories.sort()).toEqual(["die-1 die-2 die-1", expect.stringMatching(/^die-1 die-6/)]);
});

test("the invitation names only relays that work, and a wrong clock is named", async ({
  game,
  relay,
}) => {
  const closed = await Relay.start();
  closed.refuse = () => "restricted: members only";
  await invite(game, "race", {
    seats: "human,friend",
    relay: `${closed.address},${relay.address}`,
  });
  const sentTo = game.page.locator(".privacy");
  await expect(sentTo).toContainText(`this relay: ${new URL(relay.address).host}.`);
  await closed.close();

  relay.refuse = () => "invalid: created_at too late";
  await game.button("Give to a bot").click();
  await expect(game.page.locator(".lobby")).toContainText("its clock is wrong");
});

test("a lobby with no relay starts an ordinary game", async ({ game, relay }) => {
  await relay.stop();
  await invite(game, "race", { seats: "human,friend", relay: relay.address });
  await expect(connection(game)).toHaveAttribute("data-live", "offline");
  await game.leaving(() => game.button("Play by link instead").click());
  await game.play({ actions: 3 });
  await expect(connection(game)).toHaveCount(0);
  expect(await game.shareLink()).toContain("#/race/link/");
});

test("nothing of live play is fetched until it is asked for, and setup says what it will send", async ({
  game,
  page,
  relay,
  siteList,
}) => {
  const asked = [];
  page
    .on("request", (request) => asked.push(request.url()))
    .on("websocket", (socket) => asked.push(socket.url()));
  siteList.push("# Ours", relay.address);
  await game.open();
  await game.start("race", { seats: "human,human" });
  await game.play({ actions: 2 });
  await game.setUp("race", { seats: "human,bot" });
  expect(asked.filter((url) => /live|relays|^ws/.test(url))).toEqual([]);

  await page.getByLabel("On their own phone").last().check();
  await expect(page.locator(".privacy")).toContainText(new URL(relay.address).host);
  expect(asked.filter((url) => url.startsWith("ws"))).toEqual([]);

  await game.open("#/race/live/1/AAAA");
  await expect(game.alerts).toContainText("That invitation has been cut short or changed.");
});
