// How a player learns of their turn, or of a rematch.

import { countNotes } from "../support/in-page.js";
import {
  begun,
  expect,
  inLiveTable,
  invite,
  join,
  level,
  playTurn,
  test,
  twoInARace,
  untilTurnOf,
} from "../support/live.js";

/** Runs in the page: keeps the audio context and each notification, as if another window had the focus. */
function listen() {
  window.notifications = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
  window.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor(title) {
      window.notifications.push(title);
    }
  };
  document.hasFocus = () => false;
}

/** Audio starts a moment after the press that allows it. */
const audioReady = (game) => game.page.waitForFunction(() => window.audio?.state === "running");
const heard = (game) => game.page.evaluate("({ notes, notifications })");

test("the host hears their first turn, and is notified once they have asked to be", async ({
  game,
  newDevice,
  relay,
}) => {
  await game.page.addInitScript(countNotes);
  await game.page.addInitScript(listen);
  const invitation = await invite(game, "race", { seats: "human,friend", relay: relay.address });
  await audioReady(game);
  const friend = await newDevice();
  await join(friend, invitation, "Ben");
  await begun(game, friend);
  await untilTurnOf(game, [game, friend]);
  await expect.poll(async () => (await heard(game)).notes).toBeGreaterThan(0);
  expect((await heard(game)).notifications).toEqual([]);

  await untilTurnOf(friend, [game, friend]);
  await game.reload();
  await inLiveTable(game, (table) => table.getByLabel("Notify me of my turn").check());
  await audioReady(game);
  await untilTurnOf(game, [game, friend]);
  await expect.poll(async () => (await heard(game)).notifications).toEqual(["Your turn"]);
  expect((await heard(game)).notes).toBeGreaterThan(0);
});

test("Home offers a rematch to a friend who has deleted the last game, and a watcher begins none", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "human,friend", board: 3, size: "short", characters: "robot,panda" };
  const invitation = await invite(game, "race", { ...options, relay: relay.address }, "Ann");
  const [friend, watcher] = [await newDevice(), await newDevice()];
  await join(friend, invitation, "Ben");
  await begun(game, friend);
  await watcher.follow(invitation);
  const games = [game, friend];
  for (let asked = await level(games); asked; asked = await level(games)) await playTurn(asked);
  await expect(watcher.status).toHaveAttribute("data-state", "over");
  await expect(watcher.mainButton).toBeHidden();
  expect((await game.stored())["dungeon-race:fame"]).toContain("Ann");
  expect(await watcher.stored()).not.toHaveProperty(["dungeon-race:fame"]);

  await friend.openMore();
  await friend.savedGames.getByRole("button").click();
  await friend.reload();
  const listed = friend.page.locator(".live-tables");
  await expect(listed).toHaveCount(0);
  await game.leaving(() => game.mainButton.dispatchEvent("click"));
  await expect(watcher.mainButton).toHaveText("Join the rematch");
  await expect(listed.getByRole("button")).toHaveAccessibleName("Leave The Race with Ann and Ben");
  await listed.getByRole("link").click();
  await begun(friend);
  await untilTurnOf(friend, games);
  await expect(friend.page.locator('.player use[href*="robot"]')).toBeAttached();
});

test("whoever was away for two rematches is led on from the game that they left", async ({
  game,
  newDevice,
  relay,
}) => {
  const games = await twoInARace({ game, newDevice, relay }, { size: "short", ahead: "56,55" });
  const watcher = await newDevice();
  await watcher.follow(await game.page.locator("input[data-invite]").inputValue());
  await begun(watcher);
  const address = watcher.page.url();
  await watcher.page.goto("about:blank");
  for (const _ of ["the first game", "its rematch"]) {
    for (let asked = await level(games); asked; asked = await level(games)) await playTurn(asked);
    for (const player of games) {
      await expect(player.mainButton).toHaveText(player === game ? "Rematch" : "Join the rematch");
      await player.leaving(() => player.mainButton.dispatchEvent("click"));
      await begun(player);
    }
  }
  await watcher.page.goto(address);
  await expect(watcher.mainButton).toHaveText("Join the rematch");
  await watcher.mainButton.dispatchEvent("click");
  await expect(watcher.page).toHaveURL(game.page.url());
});
