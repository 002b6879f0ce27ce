// A series at a live table.

import {
  arrive,
  begun,
  expect,
  gameNight,
  leave,
  level,
  playTurn,
  test,
  twoInARace,
} from "../support/live.js";

test("two who press at once begin the same game, and a late arrival sees the score and the champion", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { size: "short", ahead: "52,52", series: 2 };
  const [host, friend] = await twoInARace({ game, newDevice, relay }, options);
  const players = [host, friend];
  const [wins, boards, late] = [[0, 0], new Set(), await newDevice()];
  const showScore = async (...devices) => {
    for (const { page } of devices)
      await expect(page.locator("[data-series]")).toHaveAttribute("data-series", wins.join());
  };
  const finish = async () => {
    for (let asked = await level(players); asked; asked = await level(players))
      await playTurn(asked);
    wins[(await host.state()).winner] += 1;
    await showScore(...players);
    expect(await friend.spaces()).toEqual(await host.spaces());
    boards.add(JSON.stringify(await host.spaces()));
  };
  await finish();
  while (!wins.includes(2)) {
    const press = (it) =>
      it.leaving(() => it.page.locator("[data-rematch]").dispatchEvent("click"));
    await Promise.all(players.map(press));
    await begun(...players);
    expect(friend.id()).toBe(host.id());
    await late.follow(await host.page.locator("input[data-invite]").inputValue());
    await showScore(...players, late);
    await finish();
  }
  expect(boards.size).toBe(wins[0] + wins[1]);
  const told = await host.page.locator(".champion").textContent();
  expect(told).toContain("takes the series!");
  for (const { page } of [friend, late]) await expect(page.locator(".champion")).toHaveText(told);
});

const MOVED_ON = "Your table has moved on to the next game.";

test("an ending says who takes a leaver’s seat, and what that does to the lead", async ({
  game: screen,
  newDevice,
  relay,
}) => {
  // Cy begins by the exit, and so wins.
  const options = {
    seats: "friend,friend",
    size: "short",
    ahead: "56,0",
    series: 2,
  };
  const night = await gameNight({ game: screen, newDevice, relay }, "race", options, ["Cy", "Ann"]);
  const [cy, ann] = night.phones;
  const finish = async (...phones) => {
    for (let asked = await level(phones); asked; asked = await level(phones)) await playTurn(asked);
  };
  const allSay = async (devices, part, text) => {
    for (const { page } of devices) await expect(page.locator(part)).toHaveText(text);
  };
  await finish(cy, ann);
  const zoe = await newDevice();
  await zoe.follow(night.invitation);
  await zoe.page.locator("[data-live]").click();
  await zoe.page.getByLabel("Your name").fill("Zoe");
  await zoe.page.locator("[data-join]").click();
  await zoe.page.keyboard.press("Escape");
  const room = [screen, ann, zoe];
  await allSay(room, ".arrivals", "Zoe joins the next game.");
  await allSay(room, ".series-lead", "Cy leads the series, and needs 1 more win.");
  await leave(cy);
  await allSay(
    room,
    ".arrivals",
    "Zoe replaces Cy in the next game, so Cy’s win no longer counts.",
  );
  await allSay(room, ".series-lead", "That leaves the series level.");

  // With no draft on the way, the reason for leaving the review is told in the game itself.
  await ann.link("Review").click();
  await expect(ann.page).toHaveURL(/review/);
  await zoe.page.locator("[data-rematch]").dispatchEvent("click");
  await expect(ann.page).toHaveURL(/\/game\//);
  await expect(ann.page.getByRole("alert")).toHaveText(MOVED_ON);
  await expect(screen.page.locator("[data-series]")).toHaveAttribute("data-series", "0,0");
  await expect(ann.page.getByRole("alert")).toHaveCount(0, { timeout: 15_000 });
});

const WAITING_PLACES = {
  "the review": (phone) => phone.link("Review").click(),
  "the replay, after a reload": async (phone) => {
    await phone.leaving(() => phone.link("Replay").click());
    await phone.page.reload();
  },
  "the hall of fame": (phone) => phone.link("Hall of fame").click(),
};

for (const [place, go] of Object.entries(WAITING_PLACES)) {
  test(`a phone is brought to the draft from ${place}`, async ({ game, newDevice, relay }) => {
    const seats = "dwarf.target-500:bot,hero:friend,elf:friend";
    const options = { seats, size: "quick", home: "off", series: 3 };
    const { phones } = await gameNight({ game, newDevice, relay }, "crawl", options, [
      "Ann",
      "Ben",
    ]);
    const [ann, ben] = phones;
    for (let asked = await level(phones); asked; asked = await level(phones)) await playTurn(asked);
    await expect(game.page.locator(".tv-finale .length")).toContainText("a game takes about");
    await go(ben);
    await expect(ben.page).toHaveURL(/review|replay|fame/);
    const waitedAt = ben.page.url();
    await ann.page.locator("[data-rematch]").dispatchEvent("click");
    await expect(ben.page.locator(".draft")).toBeVisible();
    await expect(ben.page.getByRole("alert")).toHaveText(MOVED_ON);
    await expect(ann.page.getByRole("alert")).toHaveCount(0);

    // Whoever goes back while another picks is left in peace until their own turn.
    await expect(game.page.locator(".draft h2")).toHaveText(/(Ann|Ben) is picking/);
    const isAnnFirst = (await game.page.locator(".draft h2").textContent()).includes("Ann");
    await ben.page.goBack();
    await expect(ben.page.locator(".draft")).toBeHidden();
    expect(ben.page.url()).toBe(waitedAt);
    if (isAnnFirst) await ann.page.locator(".draft [aria-disabled=false]").first().click();
    else await ben.page.goForward();
    await expect(ben.page.locator(".draft h2")).toHaveText("Ben, pick your class");
  });
}

test("an open lobby says that a lone player has no series", async ({ game, newDevice, relay }) => {
  await game.start("crawl", { screen: "on", relay: relay.address, series: 2 });
  const invitation = await game.page.locator("input[data-invite]").inputValue();
  const ann = await arrive(newDevice, invitation, "Ann");
  for (const { page } of [ann, game])
    await expect(page.locator(".series-choice")).toContainText("A series needs a rival");
  await ann.button("Add a bot").click();
  await expect(ann.page.locator(".series-choice")).toContainText("Expect 2 to 3 games");
});
