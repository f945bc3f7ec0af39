import { once } from "node:events"
import { Agent, type IncomingMessage, request } from "node:http"
import { Failure } from "../failure"

export interface Call {
  url: string
  headers: Record<string, string>
  body?: unknown
}

export interface Figures {
  requests: number
  errors: number
  medianMs: number
  p95Ms: number
  perSecond: number
  /** The share of the pages' cards and other parts whose HTML was already made. */
  partsReused?: number
}

export const rounded = (value: number, places = 2): number => Number(value.toFixed(places))

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** Works through `items` in order, `clients` at once. */
export async function atOnce<Item>(
  clients: number,
  items: Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const waiting = items.values()
  const client = async (): Promise<void> => {
    for (const item of waiting) await work(item)
  }
  await Promise.all(Array.from({ length: clients }, client))
}

const agent = new Agent({ keepAlive: true })

/** Reads the whole reply, as a browser would. */
async function send({ url, headers, body }: Call): Promise<IncomingMessage> {
  const method = body === undefined ? "GET" : "POST"
  const outgoing = request(url, {
    agent,
    method,
    headers: { "content-type": "application/json", ...headers },
  })
  const [reply] = (await once(outgoing.end(JSON.stringify(body)), "response")) as [IncomingMessage]
  await once(reply.resume(), "end")
  return reply
}

/** For a workload that has no figure unless every request succeeds. */
export async function sendOrFail(call: Call): Promise<void> {
  const { statusCode } = await send(call)
  if (statusCode !== 200) throw new Failure(`${call.url} answered ${statusCode}`)
}

interface Load {
  clients: number
  /** It ends at whichever comes first. */
  seconds: number
  requests?: number
}

/** Each client sends its next request as soon as its last is answered. */
export async function measure(
  next: () => Call,
  { clients, seconds, requests = Infinity }: Load,
): Promise<Figures> {
  const times: number[] = []
  let [sent, errors, reused, parts] = [0, 0, 0, 0]
  const start = performance.now()
  const client = async (): Promise<void> => {
    while (sent++ < requests && performance.now() - start < seconds * 1000) {
      const began = performance.now()
      const reply = await send(next()).catch(() => null)
      times.push(performance.now() - began)
      if (reply?.statusCode !== 200) errors += 1
      const tally = /reused;desc="(\d+)\/(\d+)"/.exec(String(reply?.headers["server-timing"]))
      reused += Number(tally?.[1] ?? 0)
      parts += Number(tally?.[2] ?? 0)
    }
  }
  await Promise.all(Array.from({ length: clients }, client))
  const elapsed = (performance.now() - start) / 1000
  times.sort((a, b) => a - b)
  return {
    requests: times.length,
    errors,
    medianMs: rounded(median(times)),
    p95Ms: rounded(times[Math.floor(times.length * 0.95)] ?? NaN, 1),
    perSecond: rounded((times.length - errors) / elapsed, 1),
    ...(parts > 0 && { partsReused: rounded(reused / parts) }),
  }
}
