// The static site's service worker. The build writes `VERSION` and `FILES` above this.
/* global VERSION, FILES */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `barrow ${scope.registration.scope} `;

scope.addEventListener("install", (event) => {
  // Asking the host again makes sure that a new version is not mixed with an old one's files.
  event.waitUntil(caches.open(prefix + VERSION).then((cache) => cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })))));
});

scope.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(prefix) && name !== prefix + VERSION;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))).then(() => scope.clients.claim()));
});

scope.addEventListener("fetch", (event) => {
  event.respondWith(caches.match(event.request, { cacheName: prefix + VERSION, ignoreSearch: true }).then((kept) => kept ?? fetch(event.request)));
});
