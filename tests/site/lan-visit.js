// Plays a live game from `serve.js --lan`. serving.spec.js runs it in a network namespace.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium, expect } from "@playwright/test";
import { shellLaunchOptions } from "../../scripts/chromium.js";
import { isIsolated, withoutPeerConnections } from "../../scripts/isolation.js";
import { Game } from "../support/game.js";
import { begun, inLiveTable, invite, join, playTurns } from "../support/live.js";
import { Relay } from "../support/relay.js";

expect(isIsolated()).toBe(true);

const server = spawn("node", ["scripts/serve.js", "--lan"], { env: { ...process.env, PORT: "" } });
process.on("exit", () => server.kill());
process.on("SIGTERM", () => process.exit(1));
const [base] = String(await once(server.stdout, "data")).match(/http:\S+/);
const { hostname } = new URL(base);

// The host's own relay, on the same network and with no TLS.
const relay = await Relay.start();
const door = createServer((socket) => {
  const inner = connect(new URL(relay.address).port, "127.0.0.1");
  for (const end of [socket, inner]) end.on("error", () => {});
  socket.pipe(inner).pipe(socket);
});
await once(door.listen(7447, hostname), "listening");

const browser = withoutPeerConnections(await chromium.launch(shellLaunchOptions));
const errors = [];
async function device() {
  const page = await browser.newPage();
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  return new Game(page, base);
}
const games = [await device(), await device()];
const [host, friend] = games;
const soon = expect.configure({ timeout: 30_000 });

const table = { seats: "human,friend", relay: `ws://${hostname}:7447` };
const invitation = await invite(host, "race", table, "Mia");
expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
expect(invitation).toContain(base);
await soon(host.page.locator(".reach:visible")).toContainText("on your network");
await host.button("Copy link").click();
await soon(host.page.getByLabel("Text to copy")).toHaveValue(invitation);

await join(friend, invitation, "Ben");
for (const game of games) await soon(game.pawn(0)).toBeAttached();
await begun(...games);
await playTurns(games, 2);
await friend.reload();
await playTurns(games, 2);
expect((await friend.save()).history).toBe((await host.save()).history);
await inLiveTable(host, async (dialog) => {
  await dialog.getByLabel("Notify me").click();
  await soon(dialog).toContainText("does not allow notifications");
});
expect(errors).toEqual([]);

await browser.close();
await relay.close();
console.log(`Played at ${base}`);
process.exit(0);
