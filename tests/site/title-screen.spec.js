// What shows before the game has loaded, and when it cannot.

import { OLDEST_BROWSERS } from "../../public/oldest-browsers.js";
import { axeFindings } from "../support/axe.js";
import { expect, test } from "../support/index.js";

test("a styled title screen shows", async ({ game, page }) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(game.base, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { name: "Dungeon Race" })).toBeVisible();
  await expect(page.locator("#splash")).toHaveCSS("background-color", "rgb(23, 17, 13)");
  await expect(game.alerts).toHaveCount(0);
  await (await held).continue();
  await game.mounted();
});

for (const [fault, answer] of Object.entries({
  "cannot be reached": (route) => route.abort(),
  "is missing": (route) => route.fulfill({ status: 404 }),
  "is damaged": (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm" }),
})) {
  test(`a wasm file that ${fault} gives a message`, async ({ game, page, problems }) => {
    problems.expect(/^console: /);
    problems.allow(/^request failed: .*\.wasm$/);
    await page.route("**/*.wasm", answer);
    await page.goto(game.base);
    await expect(game.alerts).toBeVisible();
    await expect(game.alerts).toContainText("could not be loaded");

    await page.unroute("**/*.wasm");
    await page.getByRole("button", { name: "Try again" }).click();
    await game.mounted();
  });
}

test("a script that never arrives gives a message in time", async ({ game, page, problems }) => {
  problems.expect(/app-\w+\.js$/);
  await page.route("**/app-*.js", (route) => route.abort());
  await page.goto(game.base);
  const message = page.locator(".splash-slow");
  await expect(message).toHaveCSS("animation-delay", "10s");
  await message.evaluate((element) => element.getAnimations()[0].finish());
  await expect(page.getByText("check your connection")).toBeVisible();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ game, page, problems }) => {
    problems.allow(/^request failed: .*app-\w+\.js$/);
    await page.goto(game.base);
    await expect(game.alerts).toBeVisible();
    expect(await game.alerts.textContent()).toContain("needs JavaScript");
  });
});

test("the bar follows a gzipped download, which is compiled as it comes", async ({
  game,
  page,
  server,
}) => {
  server.gzip = true;
  const sendTheRest = server.pauseHalfway(".wasm");
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...parts) => {
      window.isStreaming = true;
      return instantiateStreaming(...parts);
    };
  });
  await page.goto(game.base, { waitUntil: "domcontentloaded" });
  const bar = page.getByRole("progressbar", { name: "Lighting the torches…" });
  const share = () => bar.evaluate(({ position }) => position);
  await expect.poll(share).toBeGreaterThan(0.25);
  await expect.poll(() => page.evaluate(() => window.isStreaming)).toBe(true);
  expect(await axeFindings(page)).toEqual([]);
  expect(await share()).toBeLessThan(0.9);
  sendTheRest();
  await game.mounted();
});

test("an old browser is told that it is too old, and which ones work", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (feature) => !feature.includes(":has(") && supports(feature);
  });
  await page.goto(game.base);
  await expect(game.alerts).toContainText("too old");
  await expect(game.alerts.getByRole("listitem")).toHaveText(OLDEST_BROWSERS);
  await expect(page.locator(".splash-slow")).toHaveCSS("display", "none");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a browser with WebAssembly turned off is told so", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.base);
  await expect(game.alerts).toContainText("needs WebAssembly");
});
