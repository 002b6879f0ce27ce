// Chromium, Firefox and WebKit, each behind the same few calls:
// `open(url)`, `reload()`, `run(function, argument)`, `errors()` and `close()`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findChromium, findProgram, launchOptions } from "../../scripts/chromium.js";
import { removePeerConnections, withoutPeerConnections } from "../../scripts/isolation.js";

const SCRIPT_LIMIT_MS = 240_000;

/** Playwright's pages and Puppeteer's have these calls in common. */
async function drive(browser) {
  const page = await browser.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (code, argument) => page.evaluate(code, argument),
    errors: async () => errors,
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebDriver has no console events, so each page keeps a list from the moment that it has loaded. */
function collectErrors() {
  if (window.collectedErrors) return;
  const errors = [];
  window.collectedErrors = errors;
  console.error = (...words) => errors.push(words.join(" "));
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
}

async function launchWebKit(program) {
  const port = await freePort();
  // In a group of its own, so that the display and the browser stop with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", program, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => driver.exitCode ?? process.kill(-driver.pid);
  const call = async (method, path, body) => {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };

  let session;
  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 60_000 });
    const capabilities = { alwaysMatch: { timeouts: { script: SCRIPT_LIMIT_MS } } };
    session = `/session/${(await call("POST", "/session", { capabilities })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  const run = (code, argument) => {
    const script = `return (${code})(...arguments)`;
    return call("POST", `${session}/execute/sync`, { script, args: [argument] });
  };
  const seen = [];
  const errors = async () => {
    seen.push(...(await run(() => window.collectedErrors?.splice(0) ?? [])));
    return seen;
  };
  const navigate = async (command, body) => {
    await errors();
    await call("POST", `${session}/${command}`, body);
    await run(collectErrors);
    await run(removePeerConnections);
  };
  return {
    open: (url) => navigate("url", { url }),
    reload: () => navigate("refresh", {}),
    run,
    errors,
    close: () => call("DELETE", session).finally(stop),
  };
}

export const ENGINES = [
  {
    name: "Chromium",
    advice: "install Chromium, or set DUNGEON_CHROMIUM",
    program: findChromium(),
    launch: async () => drive(withoutPeerConnections(await chromium.launch(launchOptions))),
  },
  {
    name: "Firefox",
    advice: "install Firefox (Debian: firefox-esr), or set DUNGEON_FIREFOX",
    program: findProgram({
      setting: "DUNGEON_FIREFOX",
      names: ["firefox-esr", "firefox"],
      places: [
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
      ],
    }),
    launch: async (executablePath) => {
      const options = {
        timeout: 120_000,
        protocolTimeout: SCRIPT_LIMIT_MS,
        extraPrefsFirefox: { "media.peerconnection.enabled": false },
      };
      return drive(await puppeteer.launch({ browser: "firefox", executablePath, ...options }));
    },
  },
  {
    name: "WebKit",
    advice: "install WebKitWebDriver and xvfb-run (Debian: webkit2gtk-driver, xvfb and xauth)",
    program:
      findProgram({ names: ["xvfb-run"] }) &&
      findProgram({ setting: "DUNGEON_WEBKIT", names: ["WebKitWebDriver"] }),
    launch: launchWebKit,
  },
];
