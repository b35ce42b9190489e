// Keeps one release of the game for play offline. The page is always asked of the
// network first, and names its files by version, so a new release shows on the next visit.
// The site builder fills in the double braces.
"use strict";

const version = "{{.Version}}";
const files = [{{range .Files}}
  "{{js .}}",{{end}}
];
// The game plays without these, so they are kept as it asks for them, or once the player comes back.
const spares = [{{range .Spares}}
  "{{js .}}",{{end}}
];
const patienceMs = 4000; // for the page, before the kept one will do
const parallelDownloads = 4;

// Caches belong to the whole host, where another copy of the game may live.
const home = new URL(registration.scope);
const family = `zooroute ${home.pathname} `;
const cacheName = family + version;

async function download(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: the server answered ${response.status}`);
  return response;
}

// alreadyFetched never reaches the network.
function alreadyFetched(address) {
  return download(address, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
}

// keep takes each file from a former release if it can, and else from the source.
async function keep(addresses, source) {
  const cache = await caches.open(cacheName);
  const left = [...addresses];
  await Promise.all(Array.from({ length: parallelDownloads }, async () => {
    for (let file; (file = left.shift()); ) {
      if (await cache.match(file)) continue;
      const response = (await caches.match(file)) || (await source(file));
      if (response) await cache.put(file, response);
    }
  }));
}

// A failure leaves the former release in place, and the next visit tries again.
async function keepRelease() {
  await keep(files, download);
  await keep(spares, alreadyFetched);
  const cache = await caches.open(cacheName);
  // Some hosts redirect index.html to its folder, and others serve only index.html.
  const page = await (await download("index.html", { cache: "no-cache" })).text();
  if (!page.includes(version)) throw new Error("the site changed while it was being kept");
  await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function dropFormerReleases() {
  const former = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(former.map((name) => caches.delete(name)));
  await clients.claim();
}

async function openPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const answer = await Promise.race([fresh.catch(() => null), new Promise((giveUp) => setTimeout(giveUp, patienceMs))]);
  if (answer && answer.status < 400) return answer;
  return (await caches.match("index.html", { cacheName })) || fresh;
}

async function serve(event) {
  const { request } = event;
  const kept = await caches.match(request, { cacheName, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && spares.includes(request.url.slice(home.href.length))) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(request.url, copy)));
  }
  return response;
}

addEventListener("message", (event) => {
  if (event.data === `keep all of ${version}`) event.waitUntil(keep(spares, download));
  const fetched = spares.find((spare) => event.data === home.href + spare);
  if (fetched) event.waitUntil(keep([fetched], alreadyFetched));
});
addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropFormerReleases()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = [home.pathname, `${home.pathname}index.html`].includes(new URL(request.url).pathname);
  if (request.mode === "navigate" && isPage) {
    event.respondWith(openPage(request));
  } else if (request.method === "GET") {
    event.respondWith(serve(event));
  }
});
