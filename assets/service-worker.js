// Keeps one whole version of the site for offline use. A new version waits until the page
// posts "activate", so that the user chooses when to reload.

/**
 * scripts/finish_site.py fills in this line.
 * @type {{ version: string, files: string[] }}
 */
const BUILD = { version: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;

// Other sites may share the origin, even below this scope. No scope contains a "#".
const CACHE_PREFIX = `chesscode:${SCOPE}#`;
const CACHE = CACHE_PREFIX + BUILD.version;

// An entry in each cache that holds the time at which its version took over.
const ACTIVATED_AT = `${SCOPE}.activated-at`;

async function precache() {
  const cache = await caches.open(CACHE);
  // The HTTP cache may still hold the files of an older version.
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "reload" })));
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
  const cache = await caches.open(CACHE);
  await cache.put(ACTIVATED_AT, new Response(String(Date.now())));
  await deleteOldCaches();
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined>}
 */
function findCached(request) {
  const path = request.url.slice(SCOPE.length).replace(/[?#].*/, "");
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    return caches.match(SCOPE, { cacheName: CACHE, ignoreVary: true });
  }
  // An app folder is named by its contents, so any version's cache may answer for it.
  const cacheName = path.startsWith("app-") ? undefined : CACHE;
  return caches.match(request, { cacheName, ignoreVary: true });
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") {
    event.waitUntil(worker.skipWaiting());
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(SCOPE)) {
    event.respondWith(findCached(request).then((cached) => cached ?? fetch(request)));
  }
});
