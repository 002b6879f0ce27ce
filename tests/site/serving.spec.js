// The server of `cargo xtask play`.

import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { FileServer } from "../../scripts/file-server.js";
import { DIST, ROOT } from "../../scripts/paths.js";

const run = promisify(execFile);

test("a port that is taken stops it, with the cause", async () => {
  const other = await new FileServer(DIST).listen();
  const { port } = new URL(other.origin);
  const options = { env: { ...process.env, PORT: port }, timeout: 30_000 };
  const outcome = await run("node", [join(ROOT, "scripts/serve.js")], options).catch((it) => it);
  other.close();
  expect(outcome).toMatchObject({ code: 1, stdout: "" });
  expect(outcome.stderr).toMatch(new RegExp(`port ${port} is taken.*saved games`, "s"));
});

/** A network with nobody else on it, since the server listens on every interface. */
const NETWORK = [
  "ip link set lo up",
  "ip link add near type veth peer name far",
  "ip address add 192.168.77.1/24 dev near",
  "ip link set near up",
  "ip link set far up",
];
const inNamespace = (...commands) => ["-rn", "sh", "-ec", [...NETWORK, ...commands].join("\n")];

test("with --lan, two browsers play live over plain HTTP", async () => {
  const lack = "No network namespace can be made: it needs Linux, unshare and ip.";
  const canIsolate = spawnSync("unshare", inNamespace()).status === 0;
  if (!canIsolate) console.log(`Skipped: ${lack}`);
  test.skip(!canIsolate, lack);
  const visit = inNamespace("exec node tests/site/lan-visit.js");
  const { stdout } = await run("unshare", visit, { cwd: ROOT, timeout: 200_000 });
  expect(stdout).toContain("Played at http://192.168.77.1:8080/");
});
