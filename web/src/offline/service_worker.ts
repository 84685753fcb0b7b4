// Keeps the lab for use with no network. Each release has a cache of its own, and each request names its release, so a
// new one can take over as soon as it is whole: pages that are open go on getting the files that they began with.
import { MNIST, type Release, type Stock } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const RELEASE: Release;

const PAGE = "index.html";
const { scope } = self.registration;
/** Several copies of the lab may share an origin, and so its caches. */
const CACHE_PREFIX = `thetalab ${scope} `;
const OWN_CACHE = CACHE_PREFIX + RELEASE.id;
const MNIST_CACHE = CACHE_PREFIX + RELEASE.hashes[MNIST];

const pathOf = (url: string): string => new URL(url).pathname.slice(new URL(scope).pathname.length) || PAGE;
const kept = (cacheName: string, path: string): Promise<Response | undefined> =>
  caches.match(scope + path, { cacheName, ignoreVary: true });

/** A copy that has forgotten any redirect, which a browser would not accept for a page. */
const copyOf = (response: Response): Response => new Response(response.body, response);

/** Hosts may add to a page, so it is known by the release that it names, and not by a hash. */
async function fetchPage(release: string): Promise<Response | undefined> {
  const response = await fetch(scope + PAGE, { cache: "no-cache" });
  return (await response.clone().text()).includes(`?release=${release}`) ? copyOf(response) : undefined;
}

/** Fails unless every file arrives intact, and can be tried again. The page comes last, and marks a whole release. */
async function keepRelease(): Promise<void> {
  if (await kept(OWN_CACHE, PAGE)) return;
  const cache = await caches.open(OWN_CACHE);
  const keep = async ([path, hash]: [string, string]): Promise<void> => {
    if (path === MNIST || (await kept(OWN_CACHE, path))) return;
    const from = (source: RequestCache): Promise<Response> =>
      fetch(`${scope}${path}?release=${RELEASE.id}`, { integrity: `sha256-${hash}`, cache: source });
    await cache.put(scope + path, copyOf(await from("default").catch(() => from("reload"))));
  };
  await Promise.all(Object.entries(RELEASE.hashes).map(keep));
  const page = await fetchPage(RELEASE.id);
  if (!page) throw new Error("The host's page belongs to another release.");
  await cache.put(scope + PAGE, page);
}

async function openPages(): Promise<Client[]> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(scope) && pathOf(url) === PAGE);
}

async function tellPages(mnistFailure?: string): Promise<void> {
  const stock: Stock = {
    release: RELEASE.id,
    isWhole: (await kept(OWN_CACHE, PAGE)) !== undefined,
    hasMnist: (await kept(MNIST_CACHE, MNIST)) !== undefined,
    mnistFailure,
  };
  for (const page of await openPages()) page.postMessage(stock);
}

/** A page has opened. If it is of this release and is the only one, nobody needs an older release any more. */
async function greet(release: string): Promise<void> {
  await keepRelease().catch(() => {}); // the caches may have been cleared; the pages are told either way
  const isAlone = (await openPages()).length === 1;
  if (release === RELEASE.id && isAlone && !self.registration.installing && !self.registration.waiting) {
    for (const name of await caches.keys()) {
      if (name.startsWith(CACHE_PREFIX) && name !== OWN_CACHE && name !== MNIST_CACHE) await caches.delete(name);
    }
  }
  await tellPages();
}

async function keepMnist(response: Response): Promise<void> {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  if (btoa(String.fromCharCode(...new Uint8Array(digest))) !== RELEASE.hashes[MNIST])
    throw new Error("it arrived damaged");
  await (await caches.open(MNIST_CACHE)).put(scope + MNIST, copyOf(response));
}

async function find(event: FetchEvent, path: string, release: string): Promise<Response> {
  const found = await kept(path === MNIST ? MNIST_CACHE : CACHE_PREFIX + release, path);
  if (found) return found;
  if (path === PAGE) return fetch(event.request);
  if (path === MNIST) {
    const response = await fetch(event.request);
    event.waitUntil(
      keepMnist(response.clone()).then(
        () => tellPages(),
        (failure: Error) => tellPages(failure.message),
      ),
    );
    return response;
  }
  return (await fetchPage(release)) ? fetch(event.request) : new Response(null, { status: 410 });
}

/** The headers that allow threads. A page in a frame is left as the host sent it, to suit the page around it. */
function isolated(response: Response, { destination }: Request): Response {
  if (!["document", "worker"].includes(destination) || !response.ok) return response;
  const copy = copyOf(response);
  copy.headers.set("Cross-Origin-Opener-Policy", "same-origin");
  copy.headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return copy;
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(() => tellPages())));
self.addEventListener("message", (event) => event.waitUntil(greet(event.data)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = pathOf(request.url);
  const named = path === PAGE ? null : new URL(request.url).searchParams.get("release");
  if (!named && path !== PAGE && !Object.hasOwn(RELEASE.hashes, path)) return;
  event.respondWith(find(event, path, named ?? RELEASE.id).then((response) => isolated(response, request)));
});
