// Game night: a shared screen's lobby, the draft, and the game after the first.

import jsQR from "jsqr";
import { isIsolated } from "../../scripts/isolation.js";
import { arrive, begun, expect, gameNight, leave, test } from "../support/live.js";
import { pixelsOf } from "../support/pixels.js";

const roster = (game) => game.page.locator(".roster bdi");
const card = (game, word) => game.page.locator(`.class-card[data-class=${word}]`);
const heading = (game) => game.page.locator(".draft h2");

test("one press opens a lobby that phones join, start and draft in, while the screen comes and goes", async ({
  game: screen,
  newDevice,
  relay,
  siteList,
}) => {
  siteList.push(relay.address);
  await screen.page.setViewportSize({ width: 1920, height: 1080 });
  await screen.open("#/");
  await screen.page.getByRole("link", { name: "Game night The Crawl" }).click();
  const code = screen.page.locator(".qr");
  await expect(code).toBeInViewport({ ratio: 1 });
  expect((await code.boundingBox()).width).toBeGreaterThan(700);
  const { data, width, height } = await pixelsOf(code);
  const invitation = jsQR(data, width, height).data;
  await expect(screen.page.locator("input[data-invite]")).toHaveValue(invitation);

  const ann = await arrive(newDevice, invitation, "Ann");
  await expect(roster(screen)).toHaveText(["Ann"]);
  await expect(screen.page.locator(".outlook")).toContainText("minutes");
  // Outside a network namespace, no page of a test can link directly.
  if (!isIsolated()) await expect(screen.page.locator(".outlook")).toContainText("will lag");
  await screen.open("#/");
  const ben = await arrive(newDevice, invitation, "Ben");
  await ben.page.getByLabel("Their name").fill("Gran");
  await ben.page.keyboard.press("Enter");
  await expect(roster(ann)).toHaveText(["Ann", "Ben", "Gran"]);
  await ann.button("Add a bot").click();
  await ann.page.getByRole("radio", { name: /2/ }).check();
  await screen.page.getByRole("link", { name: "Game night The Crawl" }).click();
  await expect(roster(screen)).toHaveText(["Ann", "Ben", "Gran", "Flint"]);
  await expect(ben.page.getByRole("radio", { name: /2/ })).toBeChecked();

  await ben.startButton.click();
  await expect(heading(ben)).toHaveText("Ann is picking a class");
  await card(ben, "elf").dispatchEvent("click");
  await card(ann, "monk").click();
  await expect(card(screen, "monk")).toContainText("Ann");
  await expect(card(screen, "bard")).toBeInViewport({ ratio: 1 });
  await expect(heading(ben)).toHaveText("Ben, pick your class");
  await card(ben, "monk").dispatchEvent("click");
  await card(ben, "thief").click();
  await screen.reload();
  await expect(heading(screen)).toHaveText("Gran is picking a class");
  await ben.button("Deal me a class").click();
  await begun(screen, ann, ben);
  const { classes } = (await screen.save()).setup;
  expect([...classes.slice(0, 2), new Set(classes).size]).toEqual(["monk", "thief", 4]);
  await expect(screen.page.locator("[data-series]")).toHaveAttribute("data-series", "0,0,0,0");
});

test("one press opens the Race’s lobby too", async ({ game, relay, siteList }) => {
  siteList.push(relay.address);
  await game.open("#/");
  await game.page.getByRole("link", { name: "Game night The Race" }).click();
  await expect(game.page.locator("input[data-invite]")).toHaveValue(/#\/race\/live\//);
  await expect(game.page.locator(".night .qr")).toBeVisible();
});

test("someone who comes late to a Race joins the next, in the seat of one who left", async ({
  game,
  newDevice,
  relay,
}) => {
  const options = { seats: "human,friend", layout: "3-c2-pit3-open3", series: 3 };
  const night = await gameNight({ game, newDevice, relay }, "race", options, ["Ann", "Ben"]);
  const [ann, ben] = night.phones;
  const late = await newDevice();
  await late.follow(night.invitation);
  await expect(late.note).toContainText("join the next game");
  await late.page.locator("[data-live]").click();
  await late.page.getByLabel("Your name").fill("Zoe");
  await late.page.locator("[data-join]").click();
  await expect(roster(late)).toHaveText(["Zoe"]);
  await expect(late.note).toContainText("You have a seat in the next game");
  const waiting = game.page.locator(".tv-waiting");
  await expect(waiting).toHaveText("Waiting to play: Zoe");
  await leave(ben);
  await ann.button("Give to a bot").click();
  await ann.finish();
  const first = ann.id();
  await ann.page.locator("[data-rematch]").dispatchEvent("click");
  for (const device of [game, ann, late]) {
    await expect(device.page).toHaveURL(new RegExp(`/game/(?!${first})`));
    await begun(device);
    const { players } = (await device.save()).party;
    expect(players.map(({ name, bot }) => [name, bot ?? null])).toEqual([
      ["Ann", null],
      ["Zoe", null],
    ]);
  }
  await expect(waiting).toBeEmpty();
});
