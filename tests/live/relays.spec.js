// What only a browser can show of how relays are used. `crates/live` simulates the rest.

import { readFileSync } from "node:fs";
import {
  begun,
  connection,
  expect,
  inLiveTable,
  invite,
  level,
  playTurn,
  playTurns,
  test,
  twoInARace,
} from "../support/live.js";

const HOUR = 60 * 60 * 1000;
const [KIND, FORMER_KIND] = [35873, 30078];

const warnsOnClosing = (game) =>
  game.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** Runs in the page: hides it, and gives the relays that were posted to before it could be suspended. */
function hide() {
  const { send } = WebSocket.prototype;
  const postedTo = [];
  WebSocket.prototype.send = function (frame) {
    if (frame.startsWith('["EVENT"')) postedTo.push(new URL(this.url).host);
    send.call(this, frame);
  };
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  return postedTo.sort();
}

test("a turn that a relay accepts and drops is not called sent, and closing on it asks first", async ({
  game,
  newDevice,
  relay,
}) => {
  const games = await twoInARace({ game, newDevice, relay });
  const mover = await level(games);
  await expect.poll(() => warnsOnClosing(mover)).toBe(false);
  relay.swallows = true;
  await playTurn(mover);
  await expect(mover.alerts).toContainText("or do not keep them");
  expect(await warnsOnClosing(mover)).toBe(true);

  relay.swallows = false;
  await level(games);
  await inLiveTable(mover, (table) => expect(table).toContainText("Everything has been sent."));
  expect(await warnsOnClosing(mover)).toBe(false);
  expect(new Set(relay.posts.map(({ event }) => event.kind))).toEqual(new Set([KIND]));
});

test("a page that is hidden posts its turn to every relay at once", async ({
  game,
  newDevice,
  newRelay,
}) => {
  const relays = [await newRelay(), await newRelay(), await newRelay()];
  const addresses = relays.map(({ address }) => address);
  const games = await twoInARace({ game, newDevice }, { relay: addresses.join(",") });
  const mover = await level(games);
  for (const relay of relays) relay.refuse = () => "blocked: not now";
  await playTurn(mover);
  await expect(connection(mover)).toHaveAttribute("data-live", "offline");
  for (const relay of relays) relay.refuse = () => undefined;
  expect(await mover.page.evaluate(hide)).toEqual(addresses.map((it) => new URL(it).host).sort());
  expect(await level(games)).not.toBe(mover);
});

test("tables share a socket, and one that has stood for 30 days waits to be opened", async ({
  game,
  page,
  relay,
}) => {
  for (const seed of [1, 2, 3])
    await invite(game, "race", { seats: "human,friend", seed, relay: relay.address });
  await game.open("#/");
  const rows = page.locator(".live-tables li");
  await expect(rows).toHaveCount(3);
  await expect.poll(() => relay.sockets).toBe(1);

  await page.clock.setSystemTime(Date.now() + 31 * 24 * HOUR);
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await game.reload();
  await expect(rows.filter({ hasText: "Nothing has happened for 30 days." })).toHaveCount(3);
  await rows.first().getByRole("link").click();
  await expect(connection(game)).toHaveAttribute("data-live", "live");
  expect(sockets).toHaveLength(1);
});

test("a table whose relay dies meets on the site's list as it is now", async ({
  game,
  newDevice,
  newRelay,
  siteList,
}) => {
  const [first, second] = [await newRelay(), await newRelay()];
  siteList.push(first.address);
  const games = await twoInARace({ game, newDevice });
  await inLiveTable(game, (table) => expect(table).toContainText("on this site’s list"));
  siteList[0] = second.address;
  await first.stop();
  await playTurns(games, 2);
  await begun(...games);
});

test("play goes on once a fast clock is put right, though the socket dropped during a post", async ({
  game,
  newDevice,
  relay,
}) => {
  const games = await twoInARace({ game, newDevice, relay });
  const mover = await level(games);
  await mover.page.clock.setSystemTime(Date.now() + 5 * HOUR);
  const refuseLate = ({ created_at }) =>
    created_at * 1000 > Date.now() + HOUR ? "invalid: created_at too late" : undefined;
  relay.refuse = () => {
    relay.refuse = refuseLate;
    relay.hangUp();
    return "never heard";
  };
  await playTurn(mover);
  await expect(mover.alerts).toContainText("its clock is wrong");

  await mover.page.clock.setSystemTime(Date.now());
  await playTurns(games, 2);
  await expect(mover.alerts).toHaveCount(0);
});

test.describe("a table begun under the former kind", () => {
  const begunEarlier = JSON.parse(
    readFileSync(new URL("fixtures/former-kind.json", import.meta.url), "utf8"),
  );

  /** Opens the game of the player who has yet to see the last turn. */
  async function comeBack(game, relay) {
    relay.recorded = begunEarlier.events;
    await game.page.addInitScript(
      ([storage, address]) => {
        Object.assign(localStorage, storage);
        window.WebSocket = class extends WebSocket {
          constructor() {
            super(address);
          }
        };
      },
      [begunEarlier.storage, relay.address],
    );
    await game.open(begunEarlier.screen);
    await begun(game);
  }
  const kinds = (relay) => relay.posts.map(({ event }) => event.kind);

  test("gets its last turn from there, and goes on under the new", async ({ game, relay }) => {
    await comeBack(game, relay);
    await expect(game.status).toHaveAttribute("data-steps", String(begunEarlier.steps));
    await game.settled();
    await playTurn(game);
    await expect.poll(() => kinds(relay)).toContain(FORMER_KIND);
    await expect.poll(() => warnsOnClosing(game)).toBe(false);
    expect(kinds(relay)).toContain(KIND);
  });

  test("is live on a relay that keeps the former kind for its author", async ({ game, relay }) => {
    relay.guardedKind = FORMER_KIND;
    await comeBack(game, relay);
    await inLiveTable(game, (table) => expect(table).toContainText("Everything has been sent."));
    expect(kinds(relay)).toEqual([KIND]);
  });
});
