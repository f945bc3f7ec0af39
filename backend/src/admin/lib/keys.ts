import type { Call } from "#contracts/common/call"

/** After this long, the same call is taken to be new work, such as the next delivery of the same goods. */
const KEPT_MS = 60 * 60 * 1000

export function newKey(): string {
  // Not randomUUID, which a page served over plain http does not have.
  return crypto.getRandomValues(new Uint32Array(4)).join("-")
}

const fileNames = new WeakMap<Blob, string>()
const unanswered = new Map<string, { key: string; sentAt: number }>()

function nameOf({ method, path, body, file }: Call): string {
  if (file && !fileNames.has(file)) fileNames.set(file, newKey())
  return `${method} ${path} ${file ? fileNames.get(file) : body}`
}

/** A call keeps its key until it is answered, so that the shop can tell a repeat from new work. */
export function keyFor(call: Call): string {
  const [name, now] = [nameOf(call), Date.now()]
  for (const [each, { sentAt }] of unanswered) if (now - sentAt > KEPT_MS) unanswered.delete(each)
  const key = unanswered.get(name)?.key ?? newKey()
  unanswered.set(name, { key, sentAt: now })
  return key
}

export function forgetKey(call: Call): void {
  unanswered.delete(nameOf(call))
}
