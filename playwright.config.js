import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: process.env.CI === "true",
  // Limits only end a test that is stuck. They are generous, for slow and busy machines.
  timeout: 240_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
