// Print and play, as the PDF that the browser makes of it.

import { writeFileSync } from "node:fs";
import { expect, test } from "../support/index.js";
import { pageCount } from "../support/pdf.js";
import { pixelsOf } from "../support/pixels.js";

/** The share of the first sheet's ink that a black page would take. */
async function inkUsed(page) {
  const { data } = await pixelsOf(page.locator(".paper").first());
  const colours = data.filter((_, index) => index % 4 < 3);
  return 1 - colours.reduce((sum, each) => sum + each) / colours.length / 255;
}

for (const size of ["short", "standard", "long"]) {
  test(`a ${size} board prints on two pages, on either paper in either ink`, async ({
    game,
    page,
  }) => {
    await game.setUp("race", { board: 3, size });
    await game.leaving(() => game.link("Print and play").click());
    for (const ink of ["Colour", "Outline"]) {
      await page.getByLabel(ink).check();
      for (const format of ["A4", "Letter"]) {
        const pdf = await page.pdf({ format });
        writeFileSync(test.info().outputPath(`${ink}-${format}.pdf`), pdf);
        expect(pageCount(pdf), `${ink} on ${format}`).toBe(2);
      }
    }
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, landscape: true });
      expect(pageCount(pdf), `${format} on its side`).toBe(2);
    }
  });
}

test("outline saves ink, and Print opens the browser's dialog", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await game.open("#/race/print");
  const colour = await inkUsed(page);
  await page.getByLabel("Outline").check();
  expect(await inkUsed(page)).toBeLessThan(colour / 2);
  await game.button("Print").click();
  await expect(page.locator("[data-printed]")).toBeAttached();
});
