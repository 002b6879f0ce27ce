// The server of `cargo xtask play`.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { FileServer } from "../../scripts/file-server.js";
import { ADDRESS, canIsolate, isolated, NO_NAMESPACE } from "../../scripts/isolation.js";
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

test("with --lan, two browsers play live over plain HTTP", async () => {
  const isPossible = canIsolate();
  if (process.env.CI === "true") expect(isPossible, NO_NAMESPACE).toBe(true);
  if (!isPossible) console.log(`Skipped: ${NO_NAMESPACE}`);
  test.skip(!isPossible, NO_NAMESPACE);
  const visit = isolated("node", "tests/site/lan-visit.js");
  const { stdout } = await run(...visit, { cwd: ROOT, timeout: 200_000 });
  expect(stdout).toContain(`Played at http://${ADDRESS}:8080/`);
});
