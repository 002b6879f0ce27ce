// A whole game night, from its lobby to its champion.

import { followMainButton } from "../support/crawl.js";
import { begun, expect, inLiveTable, invite, join, leave, test } from "../support/live.js";
import { playOut } from "../support/shared-screen.js";

/** Any sack meets the target of the first classes, so that a game takes a few rounds. */
const RICH = [250, 500, 750, 1000].map((gold) => `sack-of-gold-${gold}.gold-9000`).join();
const CLASSES = ["hero", "elf", "superhero"];

/** Each phone picks when the screen names its player. Gives the seats in the order that they did. */
async function draft(screen, phones, names) {
  const order = [];
  for (const word of CLASSES) {
    const heading = screen.page.locator(".draft h2");
    await expect(heading).toContainText("is picking a class");
    const said = await heading.innerText();
    const seat = names.findIndex((name) => said.includes(name));
    const card = `.class-card[data-class=${word}]`;
    await phones[seat].page.locator(card).click();
    order.push(seat);
    await expect(heading.filter({ hasText: said })).toHaveCount(0);
  }
  await begun(screen, ...phones);
  return order;
}

test("a series comes to its champion, though one phone reloads, one leaves and one comes late", async ({
  game: screen,
  newDevice,
  relay,
}) => {
  const options = { screen: "on", relay: relay.address, size: "quick", series: 2, deck: RICH };
  const invitation = await invite(screen, "crawl", options);
  const [names, phones] = [["Ann", "Ben", "Cy"], []];
  for (const name of names) {
    const phone = await newDevice();
    await phone.follow(invitation);
    // Those who join before they hear of each other are seated in either order.
    await expect(phone.page.locator(".roster bdi")).toHaveCount(phones.length);
    await join(phone, invitation, name);
    phones.push(phone);
  }
  const [ann, ben, cy] = phones;
  await expect(ann.page.locator(".roster bdi")).toHaveText(names);
  await ann.startButton.click();
  expect(await draft(screen, phones, names)).toEqual([0, 1, 2]);

  await leave(cy);
  await cy.page.close();
  await ann.button("Give to a bot").click();
  const zoe = await newDevice();
  await zoe.follow(invitation);
  await inLiveTable(zoe, async (dialog) => {
    await dialog.getByLabel("Your name").fill("Zoe");
    await dialog.locator("[data-join]").click();
  });
  const reloadInFight = async () => {
    await followMainButton(ben, "[data-card]");
    await ben.reload();
    await begun(ben);
    await followMainButton(ben);
  };
  await Promise.all([followMainButton(ann), reloadInFight()]);
  [names[2], phones[2]] = ["Zoe", zoe];

  const wins = [0, 0, 0];
  const score = async () => {
    wins[(await ann.state()).winner] += 1;
    for (const { page } of [screen, ...phones])
      await expect(page.locator("[data-series]")).toHaveAttribute("data-series", wins.join());
  };
  await score();
  // Zoe gets Cy's seat, and not a win of Cy's.
  wins[2] = 0;
  while (!wins.includes(2)) {
    await ben.page.locator("[data-rematch]").click();
    const order = await draft(screen, phones, names);
    expect(order.map((seat) => wins[seat])).toEqual(wins.toSorted());
    await playOut(phones);
    await score();
  }
  const champion = names[wins.indexOf(2)];
  for (const { page } of [screen, ...phones])
    await expect(page.locator(".champion h2")).toHaveText(
      new RegExp(`${champion}.* takes the series`),
    );
  await expect(screen.page.locator("[data-direct]")).toHaveAttribute("data-direct", "3");
});
