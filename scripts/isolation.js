// A peer connection sends multicast on the machine's own network, as `serve.js --lan` listens there.
// So tests and benchmarks do either only in a network namespace, which holds nobody else.

import { spawnSync } from "node:child_process";
import { networkInterfaces } from "node:os";

export const ADDRESS = "192.168.77.1";

/** With loopback alone, or with no default route, a browser finds no address to offer. */
const NETWORK = [
  "ip link set lo up",
  "ip link add near type veth peer name far",
  `ip address add ${ADDRESS}/24 dev near`,
  "ip link set near up",
  "ip link set far up",
  "ip route add default dev near",
];

/**
 * The program and the arguments that run a command in a new namespace.
 * @param {string[]} command
 * @returns {[string, string[]]}
 */
export const isolated = (...command) => [
  "unshare",
  ["-rn", "sh", "-ec", [...NETWORK, 'exec "$@"'].join("\n"), "sh", ...command],
];

export const NO_NAMESPACE = "No network namespace can be made: it needs Linux, unshare and ip.";

export const canIsolate = () => spawnSync(...isolated("true")).status === 0;

/** Whether this process is in such a namespace. */
export function isIsolated() {
  const names = Object.keys(networkInterfaces());
  return names.includes("near") && names.every((name) => /^(lo|near|far)$/.test(name));
}

/** Runs in the page. */
export function removePeerConnections() {
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"])
    Reflect.deleteProperty(window, name);
}

/**
 * Keeps every page that a browser opens from making a peer connection.
 * @param {import("@playwright/test").Browser} browser
 */
export function withoutPeerConnections(browser) {
  const newContext = browser.newContext.bind(browser);
  // Playwright's `newPage` and its `context` fixture both come through here.
  browser.newContext = async (options) => {
    const context = await newContext(options);
    await context.addInitScript(removePeerConnections);
    return context;
  };
  return browser;
}
