import { expectNoAxeViolations } from "../support/crawl.js";
import { expect, test } from "../support/index.js";
import { SIZES } from "../support/screens.js";

const HERO = { seats: "hero:human", seed: 4, suggest: "plans" };

test("plans are marked on the map, and one is followed by keyboard", async ({ game, page }) => {
  await game.start("crawl", HERO);
  const cards = page.locator("[data-plan]");
  await expect(cards).toHaveCount(3);
  await expect(page.locator(".plan-mark")).toHaveCount(3);
  await expect(page.locator(".main-button")).toBeHidden();
  await expect(cards.first()).toHaveAccessibleName(/\d turns?.*\d+% to hit.*About [\d,]+ gold/);
  await expectNoAxeViolations(page);
  const goal = await cards.first().getAttribute("data-plan");
  await page.keyboard.press("b");
  await page.keyboard.press("Enter");
  await expect(cards).toHaveCount(3);
  await page.keyboard.press("1");
  await game.play({ until: `[data-pawn][data-at="${goal}"]` });
  await expect(page.locator(".main-button")).toBeFocused();
});

test("a tip says what the cards' pictures mean, and so does their fold", async ({ game, page }) => {
  await page.setViewportSize(SIZES.phone);
  await game.start("crawl", { ...HERO, seats: "hero:human,elf:human" });
  await game.play({ until: "[data-plan]" });
  await expect(game.note).toContainText("Getting about");
  await game.note.getByRole("button").click();
  const meanings = /turns.*chance to hit.*gold to win/;
  await expect(game.note.locator(".legend")).toHaveText(meanings);
  await page.getByTitle("Other moves").click();
  await expect(page.locator(".plans .legend")).toHaveText(meanings);
  await expect(page.locator(".plans .legend")).toBeInViewport({ ratio: 1 });
});

test("a hint marks its plan, and closing it keeps the route", async ({ game, page }) => {
  await game.start("crawl", HERO);
  await game.button("Hint").click();
  const goal = await page.locator("[data-plan].hinted").getAttribute("data-plan");
  await page.locator(".note button").click();
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-route]")).toHaveAttribute("data-route", goal);
});
