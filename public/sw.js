// Keeps one whole release for offline play. build.d.ts says what the build fills in.

import { plainName } from "./content-names.js";
import { ONWARD } from "./moving.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Copies of the game in other folders share this origin's caches.
const CACHE_PREFIX = `dungeon-race ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const IN_THIS_COPY = { cacheName: CACHE, ignoreVary: true, ignoreSearch: true };
/** Marks the last release's files, which a page that is still open may yet ask for. */
const OUTGOING = "?outgoing";
const NETWORK_PATIENCE_MS = 2000;

/**
 * Some hosts add to a page, so it is known by its mark, and any other file by its digest.
 * @param {string} name
 * @param {Response} response
 */
async function isOfThisRelease(name, response) {
  if (!response.ok) return false;
  if (name === "./") return (await response.clone().text()).includes(RELEASE);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))).startsWith(FILES[name]);
}

/**
 * Takes the copy that the browser already has, if it is the right one.
 * @param {string} name
 */
async function obtain(name) {
  for (const source of [
    () => caches.match(name),
    () => fetch(name, { cache: "force-cache" }),
    () => fetch(name, { cache: "reload" }),
  ]) {
    const response = await source();
    if (response && (await isOfThisRelease(name, response))) return response;
  }
  throw new Error(`${name} is not of release ${RELEASE}`);
}

/**
 * Fetches what the copy lacks, and keeps all of that or none.
 * @param {string[]} used files that a page has used, of this release or another
 */
async function complete(used) {
  const wanted = new Set(used.map(plainName));
  const isWanted = (/** @type {string} */ name) =>
    wanted.has(plainName(name)) || !KEPT_ONCE_USED.includes(plainName(name));
  const names = ["./", ...Object.keys(FILES).filter(isWanted)];
  const kept = await Promise.all(names.map((name) => caches.match(name, IN_THIS_COPY)));
  const missing = names.filter((_, index) => !kept[index]);
  const responses = await Promise.all(missing.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((name, index) => cache.put(name, responses[index])));
}

async function olderCopies() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** The files of older copies that are named by their contents, apart from those on the way out. */
async function olderFiles() {
  const copies = await Promise.all((await olderCopies()).map((name) => caches.open(name)));
  const requests = (await Promise.all(copies.map((copy) => copy.keys()))).flat();
  const names = requests.map(({ url }) => url.slice(scope.length));
  return names.filter((name) => name !== plainName(name) && !name.endsWith(OUTGOING));
}

async function install() {
  await complete(await olderFiles());
  await worker.skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  for (const name of (await olderFiles()).filter((name) => !Object.hasOwn(FILES, name))) {
    const response = await caches.match(name, { ignoreVary: true });
    // These are a courtesy, so a full disk must not stop the release.
    if (response) await cache.put(name + OUTGOING, response).catch(() => {});
  }
  for (const name of await olderCopies()) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * The host's page if it comes promptly, so that one reload brings a new release.
 * @param {Request} request
 */
async function page(request) {
  const kept = await caches.match("./", IN_THIS_COPY);
  if (!kept) return fetch(request);
  if (!navigator.onLine) return kept;
  const wantsOnward = new URL(request.url).search === ONWARD;
  const fresh = async () => {
    const response = await fetch(request, { cache: "no-cache" });
    if (response.type === "opaqueredirect" && wantsOnward) return response;
    // Reading it through means that a page which stalls halfway loses the race below.
    await response.clone().arrayBuffer();
    return response.ok ? response : kept;
  };
  if (wantsOnward) return fresh().catch(() => kept);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  return Promise.race([fresh().catch(() => kept), late]);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, IN_THIS_COPY)) ?? fetch(request);
}

/**
 * Only here is it known which tab asks, and so which to bring forward.
 * @param {{title: string, options: NotificationOptions, address: string}} notification
 * @param {Client} tab
 */
const notify = ({ title, options, address }, tab) =>
  worker.registration.showNotification(title, { ...options, data: { address, tab: tab.id } });

/**
 * Leads to a notification's screen: in the tab that made it, or else in the game's latest tab, or
 * else in a new one. A tab's `url` is where it was loaded, and does not tell its screen.
 * @param {string | {address: string, tab?: string}} data an earlier release gives only the address
 */
async function bringForward(data) {
  const { address, tab: id = "" } = typeof data === "string" ? { address: data } : data;
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const maker = all.find((tab) => tab.id === id);
  const tab = maker ?? (await worker.clients.matchAll({ type: "window" }))[0];
  if (!tab) return worker.clients.openWindow(address);
  // To navigate a tab that shows the screen would reload it.
  return Promise.all([tab.focus(), maker ? tab.postMessage({ address }) : tab.navigate(address)]);
}

let lastJob = Promise.resolve();

/**
 * Runs one job on the copy at a time, so that no file is fetched twice.
 * @param {() => Promise<void>} job
 */
function inTurn(job) {
  const done = lastJob.then(job);
  lastJob = done.catch(() => {});
  return done;
}

worker.addEventListener("install", (event) => event.waitUntil(inTurn(install)));
worker.addEventListener("activate", (event) => event.waitUntil(inTurn(activate)));
worker.addEventListener("message", (event) => {
  const { notification, used } = event.data;
  if (notification) event.waitUntil(notify(notification, /** @type {Client} */ (event.source)));
  // Every visit sends this, so a copy that was deleted, or could not be completed, is made again.
  else event.waitUntil(inTurn(() => complete(used)).catch(() => {}));
});
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url, mode, method } = request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const [name] = url.slice(scope.length).split(/[?#]/);
  if (mode === "navigate" && (name === "" || name === "index.html"))
    event.respondWith(page(request));
  else if (Object.hasOwn(FILES, name) || name !== plainName(name)) event.respondWith(file(request));
});
