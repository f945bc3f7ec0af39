// A service worker for /app/picking alone. It stores nothing itself: `use-offline-copy.ts` does.

interface FetchEvent extends Event {
  request: Request
  respondWith: (response: Promise<Response>) => void
}

const PATIENCE_MS = 4000
const SHELL = /^\/(app\/|cloud\/|admin\/(?!picking))/

/** The shop's answer if it gives one in time, and otherwise the copy. A refusal is an answer. */
async function answer(request: Request): Promise<Response> {
  const isPage = request.mode === "navigate"
  const copy = await caches.match(isPage ? "/app/picking" : request, { ignoreVary: true })
  if (!copy) return fetch(request)
  // Their names change with their content.
  if (request.url.includes("/app/assets/")) return copy
  return Promise.race([
    fetch(request).then(
      (response) => (response.status >= 500 ? copy : response),
      () => copy,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy)),
  ])
}

addEventListener("fetch", (given) => {
  const event = given as FetchEvent
  const { request } = event
  if (request.method === "GET" && SHELL.test(new URL(request.url).pathname))
    event.respondWith(answer(request))
})
