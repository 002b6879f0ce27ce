// Runs a command in a network namespace of its own, where the tests' pages may link directly.

import { spawnSync } from "node:child_process";
import { canIsolate, isolated, NO_NAMESPACE } from "./isolation.js";

if (canIsolate()) {
  const { status } = spawnSync(...isolated(...process.argv.slice(2)), { stdio: "inherit" });
  process.exitCode = status ?? 1;
} else if (process.env.CI === "true") {
  console.error(NO_NAMESPACE);
  process.exitCode = 1;
} else {
  console.log(`Skipped: ${NO_NAMESPACE}`);
}
