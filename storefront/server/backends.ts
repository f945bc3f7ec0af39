import { once } from "node:events"
import http, { type IncomingMessage } from "node:http"
import https from "node:https"
import { SHOP_KEY_HEADER } from "#contracts/common/refusal"
import type { BackendReply, BackendRequest } from "~/lib/site.server"
import { environment, isSecure } from "./environment"

// Longer than the backend waits for a lock, so that it is the one to give up.
const PATIENCE_MS = 100_000
const SHUNNED_MS = 10_000

const backends = environment.BACKEND_URLS.split(",").map((url) => ({ url, shunnedUntil: 0 }))
let turn = 0

/** Passes over any backend that has just failed to answer. */
function backendAt(position: number): (typeof backends)[number] {
  const up = backends.filter(({ shunnedUntil }) => shunnedUntil < Date.now())
  const choices = up.length > 0 ? up : backends
  return choices[position % choices.length] ?? { url: "", shunnedUntil: 0 }
}

/** Staff keep to one backend, because an import's progress is in the memory of the one that runs it. */
export function staffBackendUrl(): string {
  return backendAt(0).url
}

export function shun(url: string): void {
  for (const backend of backends) {
    if (backend.url === url) backend.shunnedUntil = Date.now() + SHUNNED_MS
  }
}

// Node's own client, because `fetch` costs as much again as rendering a page's cards.
async function send(
  url: string,
  { method, path, headers, body, patienceMs }: BackendRequest,
): Promise<BackendReply> {
  const outgoing = (url.startsWith("https:") ? https : http).request(url + path, {
    method,
    timeout: patienceMs ?? PATIENCE_MS,
    headers: {
      ...headers,
      "content-type": "application/json",
      // Medusa sends a Secure cookie only to what it believes is https.
      "x-forwarded-proto": isSecure ? "https" : "http",
      [SHOP_KEY_HEADER]: environment.SHOP_KEY,
    },
  })
  outgoing.on("timeout", () => outgoing.destroy(new Error("It did not answer in time")))
  const [reply] = (await once(outgoing.end(body), "response")) as [IncomingMessage]
  const chunks: Buffer[] = []
  await once(
    reply.on("data", (chunk: Buffer) => chunks.push(chunk)),
    "end",
  )
  return {
    status: reply.statusCode ?? 500,
    cookies: reply.headers["set-cookie"] ?? [],
    body: JSON.parse(Buffer.concat(chunks).toString()),
  }
}

/** Moves on to another backend only when the request cannot have been acted on. */
export async function askBackend(request: BackendRequest): Promise<BackendReply> {
  for (let left = backends.length - 1; ; left--) {
    const { url } = backendAt(turn++)
    try {
      return await send(url, request)
    } catch (error) {
      shun(url)
      const unsent = (error as NodeJS.ErrnoException).syscall === "connect"
      if (left === 0 || !(unsent || request.method === "GET")) throw error
    }
  }
}
