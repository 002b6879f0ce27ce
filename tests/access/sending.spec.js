// Sending a link where the browser will not help, and opening one that ended a sentence.

import { expect, test } from "../support/index.js";

/** Runs in the page. */
function hinder({ refusal, hasClipboard }) {
  navigator.share = () => Promise.reject(new DOMException("No", refusal));
  const clipboard = { writeText: async (text) => Object.assign(window, { copied: text }) };
  Object.defineProperty(navigator, "clipboard", { value: hasClipboard ? clipboard : undefined });
}

async function shareSetup({ game, page }, hindrance) {
  await page.addInitScript(hinder, hindrance);
  await game.setUp("race", { seats: "human,bot,bot" });
  const share = page.getByRole("button", { name: "Share", exact: true, includeHidden: true });
  await share.evaluate((button) => button.closest("details")?.setAttribute("open", ""));
  await share.click();
}

test("with no share sheet and no clipboard, the link is there to copy", async ({ game, page }) => {
  await shareSetup({ game, page }, { refusal: "NotAllowedError", hasClipboard: false });
  await expect(page.getByRole("status").filter({ hasText: "copy it by hand" })).toBeVisible();
  const text = page.getByLabel("Text to copy");
  await expect(text).toBeFocused();
  await expect(text).toHaveValue(/#\/race\/new\?.*seats=human,bot,bot/);
  expect(await text.evaluate((input) => input.value.length - input.selectionEnd)).toBe(0);
});

test("a share sheet that refuses gives way to the clipboard", async ({ game, page }) => {
  await shareSetup({ game, page }, { refusal: "NotAllowedError", hasClipboard: true });
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => window.copied)).toContain("#/race/new?");
});

test("closing the share sheet copies nothing", async ({ game, page }) => {
  await shareSetup({ game, page }, { refusal: "AbortError", hasClipboard: true });
  expect(await page.evaluate(() => window.copied)).toBeUndefined();
});

test("a link that took in its sentence's punctuation opens what was sent", async ({
  game,
  page,
}) => {
  await game.open("#/race/new?speed=instant&seats=human,bot,bot).");
  await expect(page.locator(".seat")).toHaveCount(3);
  await expect(game.alerts).toHaveCount(0);

  await game.open("#/race/workshop?layout=4-c2-pit3-open3”!");
  await expect(game.space(2)).toHaveAttribute("data-kind", "chest");
  await expect(game.alerts).toHaveCount(0);

  await game.open("#/race/daily.");
  await expect(game.status.or(game.startButton)).toBeAttached();
  await expect(game.alerts).toHaveCount(0);
});

test("a link says that it opens only here, and why it has no QR code", async ({ game, page }) => {
  // The site's folder is part of every link. Its last file is fetched before it is renamed.
  await Promise.all([page.waitForResponse(/pictures-/), game.open("#/race/workshop")]);
  await page.evaluate(() => history.replaceState(null, "", `/${"a".repeat(3000)}/#/race/workshop`));
  await game.leaving(() => page.evaluate(() => location.assign("#/crawl/forge")));
  await expect(page.locator(".reach")).toContainText("only on this computer");
  await page.getByRole("button", { name: "QR code", includeHidden: true }).dispatchEvent("click");
  await expect(game.alerts).toContainText("too long for a QR code");
});
