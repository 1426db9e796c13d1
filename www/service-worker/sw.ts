// Keeps the site for use offline. A release is stored whole or not at all, and every script is
// self-contained, so a new release can take over while pages of the old one are still open.

declare const self: ServiceWorkerGlobalScope;
/** Both are set by www/tools/bundle.js. The version is a hash of the files. */
declare const FILES: string[];
declare const VERSION: string;

const { scope } = self.registration;
/** Caches belong to the origin, which may hold other copies of the site. */
const FAMILY = `whydoku ${scope} `;
const CACHE = FAMILY + VERSION;

self.addEventListener("install", (event) => {
  event.waitUntil(store(FILES).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderReleases().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const file = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (method !== "GET" || !url.startsWith(scope) || !FILES.includes(file)) return;
  const stored = caches.match(file, { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
  // A page that its owner has edited by hand shows on the next visit.
  if (mode === "navigate") event.waitUntil(stored.then(() => store([file])).catch(() => {}));
});

async function store(files: string[]): Promise<void> {
  const fetched = await Promise.all(files.map(async (file) => [file, await get(file)] as const));
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(([file, response]) => cache.put(file, response)));
}

async function get(file: string): Promise<Response> {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  // Some hosts redirect index.html to its folder, and a redirected response cannot answer a
  // navigation. A copy can.
  return new Response(await response.blob(), response);
}

async function dropOlderReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

export {};
