import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { shellLaunchOptions as launchOptions } from "./scripts/chromium.js";
import { isIsolated } from "./scripts/isolation.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  // They make peer connections, so `npm run direct-tests` runs them in a network namespace.
  testIgnore: isIsolated() ? [] : "tests/direct/**",
  fullyParallel: true,
  // One more than the cores, to use the time in which a test waits.
  workers: Math.min(availableParallelism() + 1, 6),
  forbidOnly: process.env.CI === "true",
  // Limits only end a test that is stuck. They are generous, for slow and busy machines.
  timeout: 240_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, actionTimeout: 30_000 },
});
