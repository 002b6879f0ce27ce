// Devices that link directly. These run only in a network namespace: see `scripts/isolation.js`.

import {
  begun,
  connection,
  expect,
  gameNight,
  inLiveTable,
  level,
  playTurns,
  test,
  twoInARace,
} from "../support/live.js";

/** Runs in the page: notes each peer connection, so that `cutLinks` can end them and all to come. */
function watchLinks() {
  const made = [];
  let isCut = false;
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(options) {
      if (isCut) throw new Error("there is no network");
      super(options);
      made.push(this);
    }
  };
  window.iceServers = () => made.flatMap((link) => link.getConfiguration().iceServers);
  window.cutLinks = () => {
    isCut = true;
    for (const link of made) link.close();
  };
}

async function expectLinks(count, ...games) {
  for (const game of games)
    await expect(connection(game)).toHaveAttribute("data-direct", `${count}`, { timeout: 60_000 });
}

/** Presses main buttons until a phone is asked to fight a card. Gives that phone and its monster. */
async function untilFight(phones) {
  for (;;) {
    const phone = await level(phones);
    const card = phone.page.locator("[data-card]");
    if (await card.count()) return [phone, await card.getAttribute("data-card")];
    await pressMainButton(phone);
  }
}

async function pressMainButton(phone) {
  const { steps } = await phone.state();
  await phone.page.locator(".main-button").first().dispatchEvent("click");
  await expect(phone.status).not.toHaveAttribute("data-steps", String(steps));
}

async function expectOnScreen(screen, phone, monster) {
  const { steps } = await phone.settled();
  await expect(screen.status).toHaveAttribute("data-steps", String(steps));
  if (monster)
    await expect(screen.page.locator("[data-card]")).toHaveAttribute("data-card", monster);
}

test("the room sees a card before its roll, even once the link has dropped in a fight", async ({
  game,
  newDevice,
  relay,
}) => {
  await game.page.addInitScript(watchLinks);
  const table = { seats: "hero:friend,elf:friend" };
  const { screen, phones } = await gameNight({ game, newDevice, relay }, "crawl", table, [
    "Ann",
    "Ben",
  ]);
  await expectLinks(2, screen, ...phones);
  expect(await screen.page.evaluate(() => window.iceServers())).toEqual([]);

  const release = relay.hold();
  const [fighter, monster] = await untilFight(phones);
  await expectOnScreen(screen, fighter, monster);

  await screen.page.evaluate(() => window.cutLinks());
  release();
  await pressMainButton(fighter);
  await expectLinks(0, screen);
  await expectLinks(1, ...phones);
  const { turn } = await fighter.state();
  while ((await level(phones)) === fighter && (await fighter.state()).turn === turn)
    await pressMainButton(fighter);
  await expectOnScreen(screen, ...(await untilFight(phones)));

  await screen.reload();
  await expectLinks(2, screen, ...phones);
  await screen.page.close();
  await expectLinks(1, ...phones);
  await pressMainButton(await level(phones));
  await level(phones);
  for (const { page } of phones)
    await expect(page.locator("[data-map]")).toBeVisible({ timeout: 60_000 });
});

test("two friends with no screen link again after either reloads, and spare the relay", async ({
  game,
  newDevice,
  relay,
}) => {
  const games = await twoInARace({ game, newDevice, relay });
  for (const reloader of games) {
    await expectLinks(1, ...games);
    await reloader.reload();
    await begun(reloader);
  }
  await expectLinks(1, ...games);
  await playTurns(games, 2);

  const posts = relay.posts.length;
  await playTurns(games, 6);
  expect(relay.posts.length - posts).toBeLessThanOrEqual(1);
  await inLiveTable(game, async (dialog) => {
    await expect(dialog).toContainText("The other devices have your latest change");
    await expect(dialog).toContainText("network addresses");
  });
  expect(JSON.stringify(relay.posts)).not.toMatch(/candidate|fingerprint/);
});
