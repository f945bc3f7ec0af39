import { lookup } from "node:dns/promises"
import { once } from "node:events"
import http, { type IncomingMessage } from "node:http"
import https from "node:https"
import { isIP, type LookupFunction } from "node:net"
import { MAX_PICTURE_BYTES, rasterFormatOf } from "./picture-bytes"
import { isPublicAddress } from "./public-address"

export interface FetchRules {
  /** The IP addresses of a host name. */
  resolve: (hostname: string) => Promise<string[]>
  isAllowed: (ipAddress: string) => boolean
  maxRedirects: number
  maxBytes: number
  /** For the whole fetch: look-ups, redirects and the body. */
  timeoutMs: number
}

const DEFAULT_RULES: FetchRules = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map((one) => one.address),
  isAllowed: isPublicAddress,
  maxRedirects: 5,
  maxBytes: MAX_PICTURE_BYTES,
  timeoutMs: 15_000,
}

export const TOO_SLOW = "The picture took too long to arrive"

const REDIRECTS = new Set([301, 302, 303, 307, 308])
const REQUEST_HEADERS = {
  accept: "image/webp,image/png,image/jpeg,image/*;q=0.8",
  "user-agent": "LanternPantry (picture fetcher)",
}

/**
 * Fetches a JPEG, PNG, GIF, WebP or AVIF file from a public address, or rejects with the reason.
 * SVG is refused, since a few bytes of a stranger's SVG can take minutes to draw.
 */
export async function fetchPicture(
  address: string,
  overrides: Partial<FetchRules> = {},
): Promise<Buffer> {
  const rules = { ...DEFAULT_RULES, ...overrides }
  const deadline = AbortSignal.timeout(rules.timeoutMs)
  // A name look-up cannot be aborted, so the deadline is raced as well as passed on.
  const tooSlow = once(deadline, "abort").then((): never => {
    throw new Error(TOO_SLOW)
  })
  const bytes = await Promise.race([tooSlow, download(new URL(address), rules, deadline)])
  if (!rasterFormatOf(bytes)) throw new Error("The file is not a JPEG, PNG, GIF, WebP or AVIF")
  return bytes
}

async function download(first: URL, rules: FetchRules, signal: AbortSignal): Promise<Buffer> {
  let url = first
  for (let redirects = 0; redirects <= rules.maxRedirects; redirects++) {
    const response = await request(url, rules, signal)
    const { statusCode = 0, headers } = response
    if (statusCode === 200) return readBody(response, rules.maxBytes)
    response.destroy()
    if (!REDIRECTS.has(statusCode) || !headers.location) {
      throw new Error(`${url.host} answered with status ${statusCode}`)
    }
    url = new URL(headers.location, url)
  }
  throw new Error("The address redirects too many times")
}

async function request(url: URL, rules: FetchRules, signal: AbortSignal): Promise<IncomingMessage> {
  if (url.protocol !== "http:" && url.protocol !== "https:") {
    throw new Error("The address must begin with http:// or https://")
  }
  const checkedLookup = await checkHost(url, rules)
  signal.throwIfAborted()
  const client = url.protocol === "https:" ? https : http
  // No shared agent: a pooled connection or a proxy would go round the checked addresses.
  const options = { agent: false, lookup: checkedLookup, headers: REQUEST_HEADERS, signal }
  return new Promise((resolve, reject) => client.get(url, options, resolve).on("error", reject))
}

/** Resolves the host once and ties the connection to that answer, so a second cannot differ. */
async function checkHost(url: URL, rules: FetchRules): Promise<LookupFunction> {
  const host = url.hostname.replace(/^\[|\]$/g, "")
  const addresses = isIP(host) ? [host] : await rules.resolve(host)
  const answers = addresses.map((address) => ({ address, family: isIP(address) }))
  const [first] = answers
  if (!first || !addresses.every((address) => rules.isAllowed(address))) {
    throw new Error(`${host} is not a public address`)
  }
  return (_hostname, options, done) =>
    setImmediate(() =>
      options.all ? done(null, answers) : done(null, first.address, first.family),
    )
}

async function readBody(response: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const declared = Number(response.headers["content-length"] ?? 0)
  const chunks: Buffer[] = []
  let received = 0
  for await (const chunk of response as AsyncIterable<Buffer>) {
    received += chunk.length
    if (Math.max(declared, received) > maxBytes) throw new Error("The file is too large")
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
