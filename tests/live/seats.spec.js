// Taking, watching, moving and lending seats.

import {
  begun,
  expect,
  inLiveTable,
  invite,
  join,
  level,
  playTurn,
  playTurns,
  test,
  twoInARace,
  untilTurnOf,
} from "../support/live.js";

test("two friends take one seat at once, and the other is given the next", async ({
  game,
  newDevice,
  relay,
}) => {
  const invitation = await invite(game, "race", {
    seats: "human,friend,friend",
    relay: relay.address,
  });
  const friends = [await newDevice(), await newDevice()];
  for (const friend of friends) {
    await friend.follow(invitation);
    await expect(friend.page.locator("[data-join]")).toHaveCount(2);
  }
  const release = relay.hold();
  await join(friends[0], invitation, "Ben");
  await join(friends[1], invitation, "Cy");
  release();
  await begun(game, ...friends);

  const names = await game.page.locator(".player bdi").allTextContents();
  expect(names.slice(1).sort()).toEqual(["Ben", "Cy"]);
  const second = friends[names[2] === "Ben" ? 0 : 1];
  await expect(second.note).toContainText(
    `${names[1]} took that seat at the same moment, so you have seat 3.`,
  );
  await playTurns([game, ...friends], 3);
});

test("a latecomer watches, sees a reaction, and is given a seat only once that is allowed", async ({
  game,
  newDevice,
  relay,
}) => {
  const invitation = await invite(game, "race", { seats: "human,friend", relay: relay.address });
  const [phone, tablet] = [await newDevice(), await newDevice()];
  await join(phone, invitation, "Ben");
  await begun(game, phone);
  await tablet.follow(invitation);
  await expect(tablet.note).toContainText("You are watching");
  const games = [game, phone, tablet];
  await untilTurnOf(phone, games);
  await expect(tablet.page.locator("[data-action], [data-join]")).toHaveCount(0);
  expect(new Set(relay.posts.map(({ event }) => event.pubkey)).size).toBe(2);

  await inLiveTable(phone, (table) => table.getByRole("button", { name: "Good luck!" }).click());
  await expect(tablet.page.locator(".reaction")).toHaveText("Ben: Good luck!");

  await inLiveTable(tablet, async (table) => {
    await table.getByRole("group", { name: "Ben" }).getByRole("button").click();
    const [number] = (await table.getByText("You have asked").textContent()).match(/\d{4}/);
    for (const player of [game, phone]) await expect(player.alerts).toContainText(number);
  });
  await expect(tablet.page.locator("[data-allow]")).toHaveCount(0);
  expect(await level(games)).toBe(phone);

  await game.page.locator("[data-allow]").click();
  for (const other of [game, phone]) {
    await expect(other.note).toContainText("Ben is now played on another device.");
    await expect(other.alerts).toHaveCount(0);
  }
  await expect(tablet.note).toContainText("Ben is now played on this device.");
  await expect(tablet.status).toHaveAttribute("data-state", "waiting");
  expect(await level(games)).toBe(tablet);
  await playTurns(games, 2);
});

test("a bot stands in for an absent friend, who finds their turn on Home after taking the seat back", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "human,friend", seed: 3, relay: relay.address };
  const invitation = await invite(game, "race", options);
  const friend = await newDevice();
  await join(friend, invitation, "Ben");
  await begun(game, friend);
  await untilTurnOf(friend, [game, friend]);
  await friend.page.goto("about:blank");

  await inLiveTable(game, (table) =>
    table
      .getByRole("group", { name: "Ben" })
      .getByRole("button", { name: "Give to a bot" })
      .click(),
  );
  // The host stops at a door, in the middle of a turn, which is sent only when it ends.
  await game.play({ until: "[data-action=try-door]" });
  await friend.follow(invitation);
  await expect(friend.note).toContainText("A bot is standing in for Ben");
  await inLiveTable(friend, (table) => table.getByRole("button", { name: "Take it back" }).click());
  await expect(game.note).toContainText("Ben is back in place of the bot.");

  await playTurn(game);
  expect(await level([game, friend])).toBe(friend);
  await expect(friend.alerts).toHaveCount(0);
  await untilTurnOf(game, [game, friend]);
  await friend.page.goto("about:blank");
  await playTurn(game);
  await expect(game.mainButton).toHaveText("Waiting…");
  await game.page.goto("about:blank");
  await friend.open();
  const listed = friend.page.locator(".live-tables").getByRole("link", { name: "Your turn" });
  await expect(listed).toContainText("Ben, it is your turn.");
  await listed.click();
  await expect(friend.status).toHaveAttribute("data-state", "waiting");
});

test("the menu's changes of seat reach every device", async ({ game, newDevice, relay }) => {
  const seats = "hero:human,elf:friend";
  const invitation = await invite(game, "crawl", { seats, relay: relay.address });
  const friend = await newDevice();
  await join(friend, invitation, "Ben");
  await begun(game, friend);
  const occupant = (device, word) => device.page.locator(`[data-seat="1"][data-occupant=${word}]`);

  await occupant(game, "easy").dispatchEvent("click");
  await expect(occupant(friend, "easy")).toHaveAttribute("aria-pressed", "true");
  await occupant(game, "human").dispatchEvent("click");
  await expect(occupant(friend, "human")).toHaveAttribute("aria-pressed", "true");
  await friend.inMenu(async (menu) => {
    await menu.getByRole("textbox").nth(1).fill("Benny");
    await friend.page.keyboard.press("Tab");
  });
  await expect(game.page.locator(".player").last()).toContainText("Benny");
  await untilTurnOf(friend, [game, friend]);
});

test("a seat link moves a seat once, and leaves only the invitation in the address", async ({
  game,
  newDevice,
  relay,
}) => {
  const invitation = await invite(game, "race", { seats: "human,friend", relay: relay.address });
  const link = await game.page.locator("input[data-seat-link]").inputValue();
  const tablet = await newDevice();
  await tablet.follow(link);
  await expect(tablet.page.locator(".live-seat")).toContainText("On this device");
  await expect(game.page.locator(".live-seat")).toContainText("Elsewhere");
  expect(tablet.page.url()).toBe(invitation);

  await game.follow(link);
  await expect(game.page.locator(".lobby")).toContainText("That seat link has been used");
  await join(game, invitation, "Ben");
  await begun(game, tablet);
  await untilTurnOf(tablet, [game, tablet]);
  await game.follow(await tablet.page.locator("input[data-seat-link]").inputValue());
  await expect(game.status).toHaveAttribute("data-state", "waiting");
  await expect(tablet.note).toContainText("is now played on another device.");
});

test("a restored backup is another device, which can claim the backup's seat", async ({
  game,
  newDevice,
  relay,
}) => {
  const [, phone] = await twoInARace({ game, newDevice, relay });
  const laptop = await newDevice();
  await untilTurnOf(phone, [game, phone]);
  await phone.open("#/");
  await expect(phone.savedGames).toHaveCount(1);
  await laptop.open();
  await laptop.import(await phone.backUp());
  await laptop.page.getByRole("link", { name: "Your backup held a seat here." }).click();
  await begun(laptop);
  await expect(laptop.status).toHaveAttribute("data-state", "busy");

  await laptop.page.locator('[data-ask-seat="1"]').dispatchEvent("click");
  await expect(game.note).toContainText("Ben is now played on another device.");
  expect(await level([game, laptop])).toBe(laptop);
  expect(new Set(relay.posts.map(({ event }) => event.pubkey)).size).toBe(3);
});
