// A phone at a table with a shared screen.

import { followMainButton } from "../support/crawl.js";
import { handUntil } from "../support/hand.js";
import { begun, expect, gameNight, level, playTurn, test } from "../support/live.js";
import { followUntil } from "../support/shared-screen.js";

const NAMES = ["Ann", "Ben"];
const LOOK = "[data-action^=look-]";

const holder = (phone) => phone.page.locator(".holder");
const map = (phone) => phone.page.locator("[data-map]");
const plans = (phone) => phone.page.locator("[data-plan]");
const picked = (phone) => phone.page.locator("[data-plan][aria-pressed=true]");

test("a goal that is picked while another plays is kept through a reload, and play goes on by the map without the screen", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "hero:friend,hero:friend", suggest: "plans" };
  const night = await gameNight({ game, newDevice, relay }, "crawl", options, NAMES);
  for (const phone of night.phones) await phone.action("roll").dispatchEvent("click");
  const isAsked = (phone) => phone.page.locator(".controls [data-plan]").first().waitFor();
  const second = await Promise.any(night.phones.map((it) => isAsked(it).then(() => it)));
  const seat = night.phones.indexOf(second);
  const first = night.phones[1 - seat];
  await second.action("stay").dispatchEvent("click");
  await expect(holder(first)).toContainText("Your turn");
  await expect(holder(second)).toContainText(`${NAMES[seat]}’s hand`);
  await expect(holder(second)).not.toContainText("Your turn");
  await expect(map(second)).toBeHidden();
  await expect(first.sentence).toContainText("choose your move");

  await plans(second).first().click();
  await plans(second).last().click();
  const goal = await plans(second).last().getAttribute("data-plan");
  await second.reload();
  await expect(picked(second)).toHaveAttribute("data-plan", goal);
  await expect(second.page.getByRole("heading", { name: /^Next goal: / })).toBeVisible();
  await second.page.evaluate(() => {
    navigator.vibrate = () => document.body.toggleAttribute("data-buzzed", true);
  });
  await holder(second).click();

  const watcher = await newDevice();
  await watcher.follow(night.invitation);
  await begun(watcher);
  await expect(map(watcher)).toBeVisible();
  await expect(holder(watcher)).toHaveCount(0);
  await night.screen.page.close();

  await expect(async () => {
    if ((await first.state()).state === "waiting")
      await first.action("stay").dispatchEvent("click");
    await expect(second.status).toHaveAttribute("data-state", "waiting", { timeout: 1_000 });
  }).toPass();
  await expect(second.pawn(seat)).toHaveAttribute("data-at", goal);
  await expect(second.page.locator("[data-card]")).toBeVisible();
  await expect(second.page.locator("body")).toHaveAttribute("data-buzzed");
  await expect(first.page.locator("[data-card]")).toBeHidden();

  await first.button("Map").click();
  await first.reload();
  await expect(map(first)).toBeVisible();
  await expect(first.page.locator(".player").first()).toBeVisible();
  await first.button("Hand").click();
  await expect(map(first)).toBeHidden();
});

for (const suggest of ["plans", "off"]) {
  test(`a waiting player picks any room, on the map or from its list, with suggest=${suggest}`, async ({
    game,
    newDevice,
    relay,
  }) => {
    const options = { seats: "hero:friend,hero:friend", suggest, seed: 8 };
    const { phones } = await gameNight({ game, newDevice, relay }, "crawl", options, NAMES);
    for (const phone of phones) await phone.action("roll").dispatchEvent("click");
    // With this seed, Ben goes first.
    const [seat, waiter] = [1, phones[1]];
    await waiter.action("stay").dispatchEvent("click");
    await expect(waiter.page.getByRole("heading", { name: /on the map$/ })).toBeVisible();
    const route = waiter.page.locator("[data-route]");
    await waiter.button("Map").click();

    await waiter.page.keyboard.press("d");
    await expect(waiter.page.getByRole("heading", { name: "Next turn" })).toBeVisible();
    const listed = waiter.page.locator(".destinations [data-goal]").first();
    const near = await listed.getAttribute("data-goal");
    await listed.click();
    await expect(route).toHaveAttribute("data-route", near);

    const room = waiter.page.locator("[data-kind=room][data-level='3']").first();
    const goal = await room.getAttribute("data-space");
    await room.dispatchEvent("click");
    await expect(route).toHaveAttribute("data-route", goal);
    await expect(waiter.page.locator(".order")).toContainText("Next goal");
    await expect(waiter.pawn(seat)).toHaveAttribute("data-at", "0");

    await phones[1 - seat].action("stay").dispatchEvent("click");
    if (suggest === "off") {
      await expect(waiter.status).toHaveAttribute("data-state", "waiting");
      await waiter.mainButton.click();
    }
    await expect(waiter.pawn(seat)).not.toHaveAttribute("data-at", "0");
    await expect(route).toHaveAttribute("data-route", goal);
  });
}

test("a rival's fight leaves the map clear while the screen shows it, and otherwise takes the taps", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "hero:friend,hero:friend", seed: 8 };
  const { phones } = await gameNight({ game, newDevice, relay }, "crawl", options, NAMES);
  for (const phone of phones) await phone.button("Map").click();
  const fighter = await followUntil(phones, "[data-card]");
  const waiter = phones.find((it) => it !== fighter);
  const card = (device) => device.page.locator("[data-card]");
  await expect(card(game)).toBeVisible();
  await expect(card(fighter)).toBeVisible();
  const { steps } = await game.state();
  await expect(waiter.status).toHaveAttribute("data-steps", String(steps));
  await expect(card(waiter)).toHaveCount(0);
  await waiter.page.locator("[data-kind=room][data-level='3']").first().dispatchEvent("click");
  const order = waiter.page.locator(".order");
  await expect(order).toContainText("Next goal");

  game.page.once("dialog", (question) => question.accept());
  await game.page.locator("[data-leave]").click();
  await expect(card(waiter)).toBeVisible();
  await order.getByRole("button").click({ force: true });
  await expect(order).toContainText("Next goal");
});

test("before supplies are chosen a goal can be picked, and the screen never asks for a choice that is made", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "cleric:friend,cleric:friend", suggest: "plans", seed: 2 };
  const { phones } = await gameNight({ game, newDevice, relay }, "crawl", options, NAMES);
  for (const phone of phones) await phone.action("roll").dispatchEvent("click");
  // With this seed, Ann goes first.
  const [ann, ben] = phones;
  const equip = (phone) => phone.page.locator(".main-button[data-action^=equip]").click();
  await equip(ann);
  await expect(ann.sentence).toContainText("choose your move");
  await expect(game.page.locator(".tv-call")).toHaveText("Ann, make your move on your phone.");

  await expect(ben.page.getByRole("heading", { name: /goal on the map$/ })).toBeVisible();
  await ben.button("Map").click();
  const room = ben.page.locator("[data-kind=room][data-level='3']").first();
  const goal = await room.getAttribute("data-space");
  await room.dispatchEvent("click");
  await expect(ben.page.locator(".order")).toContainText("Next goal");
  await ann.action("stay").dispatchEvent("click");
  await equip(ben);
  await expect(ben.pawn(1)).not.toHaveAttribute("data-at", "0");
  await expect(ben.page.locator("[data-route]")).toHaveAttribute("data-route", goal);
});

test("a private look lies open in its owner's hand, until the phone is shared", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "superhero:friend,superhero:friend", seed: 8 };
  const { phones } = await gameNight({ game, newDevice, relay }, "crawl", options, NAMES);
  await game.page.close();
  const owner = await Promise.any(phones.map((it) => followMainButton(it, LOOK).then(() => it)));
  const seat = phones.indexOf(owner);
  await owner.take(await owner.page.locator(LOOK).first().getAttribute("data-action"));
  const looks = owner.page.locator("[data-private]");
  await expect(looks).toContainText(/\w: \w/);
  const seen = (await looks.innerText()).trim();
  await expect(phones[1 - seat].page.locator("[data-private]")).toHaveCount(0);

  await owner.page.locator(`[data-ask-seat="${1 - seat}"]`).dispatchEvent("click");
  await phones[1 - seat].page.locator("[data-allow]").dispatchEvent("click");
  await expect(holder(phones[1 - seat])).toHaveCount(0);
  await expect(looks).toContainText("Uncover your look");
  await expect(owner.page.locator("main")).not.toContainText(seen);
  await owner.take("stay");
  await expect(holder(owner)).toContainText(`${NAMES[1 - seat]}’s hand`);
  await expect(looks).toHaveCount(0);
});

test("those who share a phone turn from one hand to the other while another plays", async ({
  game,
}) => {
  const options = { seats: "hero:friend,elf:friend,monk:friend", suggest: "plans" };
  await handUntil(game, "crawl", options, NAMES, ".on-phone [data-plan]");
  const [one, other] = (await holder(game).innerText()).startsWith("Ann")
    ? NAMES
    : NAMES.toReversed();
  if ((await picked(game).count()) === 0) await plans(game).first().click();
  const goal = await picked(game).getAttribute("data-plan");
  await game.button(`Hand over to ${other}`).click();
  await expect(holder(game)).toContainText(`${other}’s hand`);
  await expect(game.page.locator(".in-hand")).toContainText(`${other}’s hand`);
  await game.button(`Hand over to ${one}`).click();
  await expect(picked(game)).toHaveAttribute("data-plan", goal);
  await picked(game).click();
  await expect(picked(game)).toHaveCount(0);
});

test("in the Race a phone is one large die, until the ending", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "friend,friend", size: "short" };
  const { phones } = await gameNight({ game, newDevice, relay }, "race", options, NAMES);
  for (const [seat, phone] of phones.entries()) {
    await expect(phone.page.locator(".controls")).toHaveAttribute("data-token", String(seat));
    await expect(phone.page.locator(".race-board")).toBeHidden();
  }
  await game.page.close();
  const asked = await level(phones);
  const { width, height } = await asked.mainButton.boundingBox();
  expect(Math.min(width, height)).toBeGreaterThan(300);
  await playTurn(asked);

  await Promise.all(phones.map((phone) => followMainButton(phone)));
  for (const phone of phones) {
    await expect(phone.page.locator(".ending")).toBeVisible();
    await expect(holder(phone)).toHaveCount(0);
  }
});
