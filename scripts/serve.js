// Serves the built site until it is stopped. `--lan` serves the local network too, and `--check`
// only finds out whether it could.

import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { FileServer } from "./file-server.js";
import { DIST } from "./paths.js";

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** This machine's addresses on its networks. A home's is likelier than a container's or a VPN's. */
function networkAddresses() {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const usable = all.filter(({ family, internal }) => family === "IPv4" && !internal);
  const rank = (/** @type {string} */ address) => Number(!address.startsWith("192.168."));
  return usable.map(({ address }) => address).sort((a, b) => rank(a) - rank(b));
}

/** @param {NodeJS.ErrnoException} error @param {number} port */
function whyNot({ code, message }, port) {
  if (code !== "EADDRINUSE")
    return `port ${port} cannot be used (${message}). Set PORT to another.`;
  return `port ${port} is taken by another program, perhaps this game in another terminal.
Stop that program, or set PORT to another port. A browser keeps saved games apart for each port,
so those from port ${port} will not show there.`;
}

const { values: flags } = parseArgs({
  options: { lan: { type: "boolean" }, check: { type: "boolean" } },
});
const wanted = Number(process.env.PORT || 8080);
if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65535) {
  fail(`PORT must be a number up to 65535, not "${process.env.PORT}"`);
}
const addresses = flags.lan ? networkAddresses() : [];
if (flags.lan && addresses.length === 0)
  fail("--lan needs a network, and this machine is on none.");

const server = await new FileServer(DIST)
  .listen(wanted, flags.lan ? "0.0.0.0" : undefined)
  .catch((error) => fail(whyNot(error, wanted)));
const { port } = new URL(server.origin);

if (flags.check) server.close();
else if (flags.lan) {
  const places = addresses.map((address) => `http://${address}${port && `:${port}`}/`);
  console.log(`
Dungeon Race is ready at ${places.join("\n                      or ")}
Open that address on this machine too, so that your links work for anyone on your network.
Games saved at ${server.origin}/ stay there; a backup carries them over.
Over plain HTTP, browsers allow no offline play, installing or notifications, and links are copied by hand.
Press Ctrl+C to stop.`);
} else {
  console.log(`
Dungeon Race is ready at ${server.origin}/
Only this machine can open it. For friends on your network, run \`cargo xtask play --lan\`.
Press Ctrl+C to stop.`);
}
