// Serves the installed app with no connection. A new version waits until every window of the old one is closed.
// The build writes VERSION and FILES above this line.

const prefix = `zodiac-ref ${self.registration.scope} `;
const current = prefix + VERSION;

self.addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(fresh)));
});

self.addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(prefix) && name !== current;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/index\.html(?=$|[?#])/, "");
  const kept = caches.match(url, { cacheName: current, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
