// Whatever is typed as a name stays text, tells its player apart, and fits.

import { followMainButton } from "../support/crawl.js";
import { expect, forBothGames, test } from "../support/index.js";
import { SIZES } from "../support/screens.js";

const LONG = "W".repeat(200);
const TABLES = {
  "markup and other scripts": [
    ["<b>Jo</b>", "प्रियदर्शिनी चट्टोपाध्याय", "李", "'\"><img src=x>"],
    ["<b>Jo</b>", "प्रियदर्शिनी चट्टोपाध्याय", "李", "'\"><img src=x>"],
  ],
  "blank names, and one that is repeated with its accent typed apart": [
    ["", "  ", "Zoë", "Zoe\u0308"],
    ["Player 1", "Player 2", "Zoë", "Zoë 2"],
  ],
  "names of 200 letters": [
    [LONG, LONG, LONG, "Al"],
    ["W".repeat(40), `${"W".repeat(38)} 2`, `${"W".repeat(38)} 3`, "Al"],
  ],
};

test.use({ viewport: SIZES.phone });

forBothGames(({ kind, fourPeople }) => {
  test("four ordinary names are read whole, and so are four people with none", async ({
    game,
    page,
  }) => {
    const isCut = (name) =>
      name.getBoundingClientRect().right > name.parentElement.getBoundingClientRect().right;
    for (const [lang, names] of [
      ["fr", []],
      ["en", ["Alejandro", "Alejandra", "Christopher", "Mohammed"]],
    ]) {
      await game.setUp(kind, { seats: fourPeople, lang });
      await game.name(...names);
      await game.start();
      await page.evaluate(() => document.fonts.ready);
      await expect(page.locator(".player bdi")).toHaveCount(4);
      for (const name of await page.locator(".player bdi").all()) {
        expect(await name.evaluate(isCut), await name.textContent()).toBe(false);
        await expect(name).toBeInViewport();
      }
    }
  });

  for (const [name, [typed, shown]] of Object.entries(TABLES)) {
    test(name, async ({ game, page }) => {
      const holdsItsShape = async () => {
        await expect(page.locator("img, bdi *, [role=log] b")).toHaveCount(0);
        expect(await page.evaluate(() => document.body.scrollWidth)).toBe(SIZES.phone.width);
      };
      await game.setUp(kind, { seats: fourPeople, seed: 2 });
      await game.name(...typed);
      await game.start();
      await game.play({ actions: 12 });
      await expect(page.locator(".player bdi")).toHaveText(shown);
      const told = await game.lines.allTextContents();
      for (const each of shown) expect(told.join("\n")).toContain(`${each} `);
      await expect(game.mainButton).toBeInViewport({ ratio: 1 });
      await holdsItsShape();

      await game.openMore();
      await expect(game.savedGames.locator("bdi")).toHaveText(shown);
      await holdsItsShape();
      const chips = await game.savedGames.locator(".chips").boundingBox();
      const resume = await game.savedGames.getByText("Resume").boundingBox();
      expect(chips.x + chips.width <= resume.x || chips.y >= resume.y + resume.height).toBe(true);
    });
  }
});

test("the longest name leaves a fight's dice and the daily's question in view", async ({
  game,
  page,
}) => {
  await game.setUp("crawl", { seats: "hero:human,elf:bot", seed: 4 });
  await game.name(LONG);
  await game.start();
  await followMainButton(game, ".encounter:not(.brief, .watched)");
  await expect(page.locator(".dice-tray")).toBeInViewport({ ratio: 1 });
  await game.open("#/crawl/daily");
  await expect(page.locator(".people bdi")).toBeInViewport({ ratio: 1 });
});

test("the longest name of a board stays within the workshop", async ({ game, page }) => {
  await game.open("#/race/workshop");
  await page.getByLabel("Name of the board").fill("W".repeat(30));
  await game.button("Save").click();
  await expect(page.locator(".remark")).toContainText("W".repeat(30));
  const overflowing = (all) =>
    all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className);
  expect(await page.locator("body, .parchment, .remark").evaluateAll(overflowing)).toEqual([]);
});

test("a name that an earlier release cut is one player with the whole one", async ({
  game,
  page,
}) => {
  const [cut, whole] = ["प्रियदर्शि", "प्रियदर्शिनी"];
  await game.open("#/");
  await page.evaluate(
    (fame) => localStorage.setItem("dungeon-race:fame", fame),
    `\n${"1".repeat(16)}\trace\t${cut}\t\twon`,
  );
  await game.setUp("race", { seats: "human,bot", seed: 2 });
  await game.name(whole);
  await game.start();
  await game.finish();
  await game.open("#/fame");
  await expect(page.locator(".honour h3")).toHaveText([whole]);
  await expect(page.locator(".honour p")).toContainText("of 2");
});

test("a default name follows the language", async ({ game, page }) => {
  await game.start("race", { seats: "human,human" });
  await game.open(`#/race/game/${game.id()}?lang=fr`);
  await game.reload();
  await expect(page.locator(".player bdi")).toHaveText(["Personne 1", "Personne 2"]);
});
