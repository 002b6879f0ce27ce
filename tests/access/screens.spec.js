// What every screen and dialog must pass, at every size and under the player's own settings.

import { axeFindings } from "../support/axe.js";
import { expect, test } from "../support/index.js";
import { SCREENS, SIZES } from "../support/screens.js";
import { forcedColourFindings, largeTextFindings, zoomedFindings } from "../support/settings.js";

/** Links within a sentence and lines of the log are text, and are as tall as their words. */
function smallControls() {
  const controls = document.querySelectorAll("button, a, input, select, summary");
  return [...controls]
    .filter((control) => !control.matches(".guide p a, [role=log] *, .on-focus"))
    .map((control) => control.closest("label") ?? control)
    .filter((target) => target.checkVisibility({ visibilityProperty: true }))
    .map((target) => [target, target.getBoundingClientRect()])
    .filter(([, { width, height }]) => Math.min(width, height) < 43.5)
    .map(([target, { width, height }]) => `${width}×${height}: ${target.outerHTML.slice(0, 90)}`);
}

/** Elements that were put into a picture without the SVG namespace, and so are not drawn. */
function undrawnShapes() {
  const shapes = document.querySelectorAll("svg *, g, path, use, circle, rect");
  return [...shapes].filter((shape) => !(shape instanceof SVGElement)).map((s) => s.outerHTML);
}

const missingPictures = () =>
  [...document.querySelectorAll("use")]
    .map((use) => use.getAttribute("href"))
    .filter((address) => !document.querySelector(address));

test.use({ hasTouch: true });

for (const [name, reach] of SCREENS) {
  test(name, async ({ game, page, problems }) => {
    await reach(game, problems);
    expect(await page.evaluate(undrawnShapes)).toEqual([]);
    await expect.poll(() => page.evaluate(missingPictures)).toEqual([]);
    for (const [device, size] of Object.entries(SIZES)) {
      await page.setViewportSize(size);
      const width = await page.evaluate(() => document.body.scrollWidth);
      expect.soft(width, `the width on a ${device}`).toBe(size.width);
      expect.soft(await page.evaluate(smallControls), `small on a ${device}`).toEqual([]);
      if (device === "phone" || device === "desktop") {
        expect.soft(await axeFindings(page), `axe on a ${device}`).toEqual([]);
      }
    }
    expect.soft(await forcedColourFindings(page), "unseen in forced colours").toEqual([]);
    expect.soft(await zoomedFindings(page), "at 400% zoom").toEqual([]);
    expect.soft(await largeTextFindings(page), "with large text").toEqual([]);
  });
}

test("these checks find a nameless, tiny button, faint text and a shape that cannot be drawn", async ({
  game,
  page,
}) => {
  await game.open("#/credits");
  await page.evaluate(() => {
    const button = document.querySelector("main").appendChild(document.createElement("button"));
    Object.assign(button.style, { minHeight: 0, height: "20px" });
    document.querySelector(".parchment").style.cssText = "color: #eee; box-shadow: none";
    document.querySelector(".art").append(document.createElement("path"));
  });
  const rules = (await axeFindings(page)).map((finding) => finding.split(" ")[0]);
  expect([...new Set(rules)]).toEqual(["button-name", "color-contrast"]);
  expect(await page.evaluate(smallControls)).toHaveLength(1);
  expect(await page.evaluate(undrawnShapes)).toHaveLength(1);
});
