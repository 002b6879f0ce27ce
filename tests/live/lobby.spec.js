// Before the game: seats that are taken, freed and left.

import { begun, expect, invite, join, leave, test } from "../support/live.js";

test("a name that is being typed goes on to the next seat, and seats are freed by leaving or by the host", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "human,friend,friend", relay: relay.address };
  const invitation = await invite(game, "race", options);
  const [quick, slow] = [await newDevice(), await newDevice()];
  await slow.follow(invitation);
  await expect(game.page.locator(".lobby h2").first()).toHaveText("Invite your friends");
  await expect(slow.page.locator(".lobby h2").first()).toHaveText("Who has come?");
  await slow.page.getByLabel("Name for seat 2").pressSequentially("Chris");
  await join(quick, invitation, "Ben");
  await expect(slow.page.locator("[data-join]")).toHaveCount(1);
  await slow.page.keyboard.type("tine");
  await expect(slow.page.getByLabel("Name for seat 3")).toHaveValue("Christine");
  await expect(slow.button("Free this seat")).toHaveCount(0);

  const row = game.page.getByRole("group", { name: "Ben" });
  await row.getByRole("button", { name: "Free this seat" }).click();
  await expect(quick.page.locator(".lobby")).toContainText("The host has freed your seat.");
  await slow.page.keyboard.press("Enter");
  await expect(game.page.locator(".live-seat").last()).toContainText("Christine");
  await leave(slow);
  await expect(game.page.locator(".lobby")).toContainText("Christine has left the table.");
  await expect(game.page.locator("[data-join]")).toHaveCount(2);
});

test("a host's code is in sight on a phone, and a guest's name fills in one seat", async ({
  game,
  newDevice,
  relay,
}) => {
  await game.page.setViewportSize({ width: 360, height: 640 });
  const options = { seats: "human,friend,friend", relay: relay.address };
  const invitation = await invite(game, "race", options);
  await expect(game.page.locator(".qr")).toBeInViewport({ ratio: 1 });
  const friend = await newDevice();
  await join(friend, invitation, "Ben");
  await leave(friend);
  await expect(game.page.locator(".lobby")).toContainText("Ben has left the table.");
  await friend.follow(invitation);
  await expect(friend.page.getByLabel("Name for seat 2")).toHaveValue("Ben");
  await expect(friend.page.getByLabel("Name for seat 3")).toHaveValue("");
});

test("a friend on Safari is told of its seven days, and plays the bots while the host is away", async ({
  game,
  newDevice,
  relay,
}) => {
  const invitation = await invite(game, "race", {
    seats: "bot,human,friend",
    relay: relay.address,
  });
  await expect(game.page.locator(".lobby")).not.toContainText("seven days");
  await game.page.goto("about:blank");
  const friend = await newDevice();
  await friend.page.addInitScript(() => {
    const value = "Mozilla/5.0 AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15";
    Object.defineProperty(navigator, "userAgent", { value });
  });
  await friend.follow(invitation);
  await expect(friend.page.locator(".lobby")).toContainText("seven days");
  await join(friend, invitation, "Ben");
  await begun(friend);
  // A device that only stood in would wait for longer than this does.
  await expect(friend.status).toHaveAttribute("data-turn", "1");
});
