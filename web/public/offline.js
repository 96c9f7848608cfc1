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
  event.waitUntil(Promise.all(self.build.first.map(keep)));
});

// A new version takes over only when no tab of the old one is open, so a tab never mixes the two.
self.addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
    await Promise.all(old.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(dropOld());
});

async function answer(request) {
  const kept = () => caches.match(request, { cacheName: current, ignoreSearch: true, ignoreVary: true });
  const later = self.build.later.find((file) => request.url === self.registration.scope + file);
  if (later && !(await kept())) await keep(later).catch(() => {});
  return (await kept()) ?? fetch(request);
}

self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
