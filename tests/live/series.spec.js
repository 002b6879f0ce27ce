// A series at a live table with no shared screen.

import { begun, expect, level, playTurn, test, twoInARace } from "../support/live.js";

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
