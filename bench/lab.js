// What the measurements in Chromium share.

/** @typedef {import("@playwright/test").Page} Page */
/**
 * @typedef {object} Lab
 * @property {import("@playwright/test").Browser} browser
 * @property {import("../scripts/file-server.js").FileServer} server
 */
/** @typedef {(lab: Lab) => AsyncGenerator<import("./figures.js").Figure>} Measurement */

export const SETTLED = "[data-state=waiting], [data-state=over]";

/**
 * A new visitor with a touch screen.
 * @param {Lab} lab
 * @param {{slowdown?: number}} options
 */
export async function phone({ browser, server }, { slowdown = 1 } = {}) {
  const page = await browser.newPage({
    baseURL: server.origin,
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return { page, devtools };
}

/** @param {Page} page @param {string} address a setup address, from its `#` */
export async function startGame(page, address) {
  await page.goto(`/${address}`);
  await page.locator("[data-start]").dispatchEvent("click");
  await page.locator("[data-state]").waitFor({ state: "attached" });
}

/**
 * Starts counting frames. The result stops the count, and gives the frames and their time.
 * @param {Page} page
 */
export async function countFrames(page) {
  const counter = await page.evaluateHandle(() => {
    const counter = { frames: 0, start: performance.now(), running: true };
    const tick = () => {
      counter.frames++;
      if (counter.running) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
    return counter;
  });
  return () =>
    counter.evaluate((counter) => {
      counter.running = false;
      return { frames: counter.frames, seconds: (performance.now() - counter.start) / 1000 };
    });
}
