// Keeps one whole release for offline play. The build fills in RELEASE and FILES.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Copies of the game in other folders share this origin's caches.
const CACHE_PREFIX = `dungeon-race ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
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

async function install() {
  const names = ["./", ...Object.keys(FILES)];
  const responses = await Promise.all(names.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
  await worker.skipWaiting();
}

// An open page has loaded all that it will ever need, so older releases can go.
async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * The host's page if it comes promptly, so that one reload brings a new release.
 * @param {Request} request
 */
async function page(request) {
  const kept = await caches.match("./", { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (!navigator.onLine) return kept;
  const fresh = async () => {
    const response = await fetch(request, { cache: "no-cache" });
    // Reading it through means that a page which stalls halfway loses the race below.
    await response.clone().arrayBuffer();
    return response.ok ? response : kept;
  };
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  return Promise.race([fresh().catch(() => kept), late]);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url, mode, method } = request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const [name] = url.slice(scope.length).split(/[?#]/);
  if (mode === "navigate" && (name === "" || name === "index.html"))
    event.respondWith(page(request));
  else if (Object.hasOwn(FILES, name)) event.respondWith(file(request));
});
