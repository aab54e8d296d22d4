// Keeps one whole version of the site for offline use, each file checked against its digest.
//
// The page posts "check" to have the copy verified and refilled, and "activate" to let a waiting
// version take over, so that the user chooses when to reload. The worker tells every tab
// "offline-ready" or "offline-stalled".

/**
 * scripts/finish_site.py fills in this line. `files` has the SHA-256 of each file, in hexadecimal.
 * @type {{ version: string, files: Record<string, string> }}
 */
const BUILD = { version: "", files: {} };

/** A download that brings no bytes for this long is given up. */
const STALL_MILLISECONDS = 10_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const DIGESTS = new Map(
  Object.entries(BUILD.files).map(([file, digest]) => [new URL(file, SCOPE).href, digest]),
);

// Other sites may share the origin, even below this scope. No scope contains a "#".
const CACHE_PREFIX = `chesscode:${SCOPE}#`;
const CACHE = CACHE_PREFIX + BUILD.version;

// An entry in each cache that holds a time at which its version was the active one.
const ACTIVATED_AT = `${SCOPE}.activated-at`;

class Stall extends Error {}

/**
 * @param {string} url
 * @param {Response} response Stays unread.
 */
async function isGenuine(url, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const digits = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("") === DIGESTS.get(url);
}

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>} Nothing for a file that is missing, wrong or unreadable.
 */
async function findGenuine(url) {
  try {
    const cached = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
    return cached && (await isGenuine(url, cached)) ? cached : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @returns {Promise<Response | undefined>} Nothing for a download that fails or is wrong.
 * @throws {Stall}
 */
async function download(url, cache) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
  let timer = watch();
  try {
    const response = await fetch(url, { cache, signal: stall.signal });
    const progress = new TransformStream({
      transform(chunk, output) {
        clearTimeout(timer);
        timer = watch();
        output.enqueue(chunk);
      },
    });
    // A new response, as one that was redirected could not answer a navigation.
    const copy = new Response(response.body?.pipeThrough(progress), { headers: response.headers });
    return (await isGenuine(url, copy)) ? copy : undefined;
  } catch {
    if (stall.signal.aborted) throw new Stall(`${url} has stalled`);
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

async function missingFiles() {
  const urls = [...DIGESTS.keys()];
  const found = await Promise.all(urls.map(findGenuine));
  return urls.filter((_, index) => !found[index]);
}

/**
 * Fetches whatever is missing or wrong. What arrives is kept, so that a retry has less to do.
 * @returns {Promise<boolean>} Whether the copy is whole.
 */
async function refill() {
  const missing = await missingFiles();
  if (missing.length === 0) return true;
  const cache = await caches.open(CACHE);
  // One at a time: a request that queues behind others on a slow line would look stalled.
  for (const url of missing) {
    await cache.delete(url, { ignoreVary: true });
    // The HTTP cache spares a first visit a second download, but may hold a stale or cut file.
    const response = (await download(url, "default")) ?? (await download(url, "reload"));
    if (response) await cache.put(url, response);
  }
  // Another site may have deleted the cache meanwhile.
  return (await missingFiles()).length === 0;
}

/** @param {unknown} error A stall, or storage that is full or blocked. */
function notWhole(error) {
  console.warn(error);
  return false;
}

/** @param {"offline-ready" | "offline-stalled"} news */
async function announce(news) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  // A page in a folder below the scope belongs to another site, or to another copy of this one.
  for (const tab of tabs) {
    if (tab.url.startsWith(SCOPE) && new URL(".", tab.url).href === SCOPE) tab.postMessage(news);
  }
}

async function install() {
  if (await refill().catch(notWhole)) return;
  // An update says nothing: tabs depend on the active version's copy, which may well be whole.
  if (!worker.registration.active) await announce("offline-stalled");
  throw new Error("The offline copy is not whole");
}

async function markActive() {
  const cache = await caches.open(CACHE);
  await cache.put(ACTIVATED_AT, new Response(String(Date.now())));
}

let lastCheck = Promise.resolve();
let isCheckQueued = false;

/** Checks run in turn. One that has begun may have missed a loss, so it cannot answer for two. */
function check() {
  if (!isCheckQueued) {
    isCheckQueued = true;
    lastCheck = lastCheck.then(async () => {
      isCheckQueued = false;
      // The mark goes with the files when the cache is deleted.
      await markActive().catch(console.warn);
      const isWhole = await refill().catch(notWhole);
      await announce(isWhole ? "offline-ready" : "offline-stalled").catch(console.warn);
    });
  }
  return lastCheck;
}

/**
 * @param {string} cacheName
 * @returns {Promise<number>} 0 for a version that never took over.
 */
async function activationTime(cacheName) {
  const entry = await caches.match(ACTIVATED_AT, { cacheName });
  return entry ? Number(await entry.text()) : 0;
}

/** Spares the version that was last in use, which other tabs may still be running. */
async function deleteOldCaches() {
  const own = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // Caches are listed oldest first, and a later one may be a version that is installing now.
  const older = own.slice(0, own.indexOf(CACHE));
  const times = await Promise.all(older.map(activationTime));
  const previous = older[times.indexOf(Math.max(...times))];
  await Promise.all(older.filter((name) => name !== previous).map((name) => caches.delete(name)));
}

async function takeOver() {
  await markActive();
  await deleteOldCaches();
  await worker.clients.claim();
  // Not awaited, because every request of the page waits for the activation to end.
  void check();
}

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined> | undefined} Nothing for what no cache ever holds.
 */
function findCached(request) {
  const address = request.url.replace(/[?#].*/, "");
  // The app is listed by its folder, and the manual by its index page.
  const names = [address, address.replace(/index\.html$/, ""), `${address}index.html`];
  const url = names.find((name) => DIGESTS.has(name)) ?? address;
  if (DIGESTS.has(url)) return findGenuine(url);
  // A tab may still run the last version. Its app folder is named by its contents.
  if (url.startsWith(`${SCOPE}app-`)) return caches.match(url, { ignoreVary: true });
  return undefined;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") {
    event.waitUntil(worker.skipWaiting());
  } else if (event.data === "check" && worker.serviceWorker !== worker.registration.waiting) {
    event.waitUntil(check());
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const search = request.method === "GET" && findCached(request);
  if (search) event.respondWith(search.then((cached) => cached ?? fetch(request)));
});
