// A press on a notification that the service worker showed, as phones require.

import { expect, test } from "../support/index.js";

test.use({ serviceWorkers: "allow" });

/** Runs in the worker, which may move no window without a real press: gives what it tried to do. */
async function press(address) {
  const done = [];
  WindowClient.prototype.focus = async function () {
    done.push(["focus", this.url]);
  };
  self.clients.openWindow = async (url) => done.push(["open", url]);
  const notification = { data: address, close() {} };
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
  await other.open("#/");
  expect(await worker.evaluate(press, address)).toEqual([["focus", address]]);

  await page.close();
  expect(await worker.evaluate(press, address)).toEqual([["focus", other.page.url()]]);
  await expect(other.pawn(0)).toBeAttached();

  await other.page.goto("about:blank");
  expect(await worker.evaluate(press, address)).toEqual([["open", address]]);
});
