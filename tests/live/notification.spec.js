// A press on a notification that the service worker showed, as phones require.

import { expect, test } from "../support/index.js";

test.use({ serviceWorkers: "allow" });

/** Runs in the page, as if on a phone. */
async function notify() {
  window.Notification = class {
    static permission = "granted";
    constructor() {
      throw new TypeError("only a service worker may");
    }
  };
  document.hasFocus = () => false;
  await (await dungeonScripts.load("live")).notify("Your turn", "");
}

/** Runs in the worker. */
function keepNotification() {
  self.registration.showNotification = async (_, { data }) => {
    self.shown = data;
  };
}

/** Runs in the worker, which may move no window without a real press: gives what it tried to do. */
async function press(data) {
  const done = [];
  WindowClient.prototype.focus = async function () {
    done.push(this.id === data.tab ? "focus its tab" : "focus another");
  };
  self.clients.openWindow = async (url) => done.push(`open ${url}`);
  const notification = { data, close() {} };
  await new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })),
  );
  return done;
}

test("a notification brings the game's tab forward, and opens one only if there is none", async ({
  context,
  game,
  newTab,
  page,
}) => {
  await game.start("race", { seats: "human,human" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [[worker], address, other] = [context.serviceWorkers(), page.url(), await newTab()];
  await worker.evaluate(keepNotification);
  await page.evaluate(notify);
  await expect.poll(() => worker.evaluate("self.shown?.address")).toBe(address);
  const data = await worker.evaluate("self.shown");
  await game.open("#/");
  await other.open("#/");
  expect(await worker.evaluate(press, data)).toEqual(["focus its tab"]);
  await expect(page).toHaveURL(address);
  await expect(other.page).not.toHaveURL(address);

  await page.close();
  expect(await worker.evaluate(press, data)).toEqual(["focus another"]);
  await expect(other.pawn(0)).toBeAttached();

  await other.page.goto("about:blank");
  expect(await worker.evaluate(press, data)).toEqual([`open ${address}`]);
});
