// Keeps the page for offline use. The build puts `self.build` above this line.
const prefix = `binkan ${self.registration.scope} `;
const current = prefix + self.build.version;

async function keep(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A browser refuses a page whose response came through a redirect, and a copy has no such past.
  await (await caches.open(current)).put(file, new Response(response.body, response));
}

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(self.build.files.map(keep)));
});

// A new version waits until every tab of the old one is closed, or until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());

async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

// Another tab may still be running the version before, so that one's files stay until the next update.
self.addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await versions()).filter((name) => name !== current).slice(0, -1);
    await Promise.all(old.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(dropOld());
});

async function answer(request) {
  for (const cacheName of [current, ...(await versions())]) {
    const kept = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
