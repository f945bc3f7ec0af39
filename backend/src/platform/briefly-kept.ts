import type { MedusaContainer } from "@medusajs/framework/types"

// With the index's own lag, this still leaves a change showing within five seconds.
const KEPT_MS = 2000

export interface Kept<Value> {
  (container: MedusaContainer): Promise<Value>
  forget: () => void
}

/** Shares one read among all the requests of a moment. Only for what is the same for everyone. */
export function brieflyKept<Value>(
  read: (container: MedusaContainer) => Promise<Value>,
): Kept<Value> {
  let kept: { value: Promise<Value>; until: number } | null = null
  const forget = (): void => void (kept = null)
  const get = (container: MedusaContainer): Promise<Value> => {
    if (!kept || kept.until < Date.now()) {
      kept = { value: read(container), until: Date.now() + KEPT_MS }
      kept.value.catch(forget)
    }
    return kept.value
  }
  return Object.assign(get, { forget })
}
