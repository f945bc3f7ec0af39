import { useSyncExternalStore } from "react"

const listeners = new Set<() => void>()
const parsed = new Map<string, { text: string | null; value: unknown }>()
/** What the browser had no room for, or would not store. It lasts until the page is left. */
const unstored = new Map<string, unknown>()

/** The number changes if what is stored ever changes its shape. */
function nameOf(key: string): string {
  return `picking-1:${key}`
}

/** Gives the same object until the stored text changes, whichever tab changes it. */
export function readStored<Value>(key: string, otherwise: Value): Value {
  if (unstored.has(key)) return unstored.get(key) as Value
  try {
    const text = localStorage.getItem(nameOf(key))
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: text && JSON.parse(text) })
    return (parsed.get(key)?.value as Value | null) ?? otherwise
  } catch {
    return otherwise
  }
}

export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(nameOf(key), JSON.stringify(value))
    unstored.delete(key)
  } catch {
    unstored.set(key, value)
  }
  for (const listener of listeners) listener()
}

export function isOnlyInMemory(key: string): boolean {
  return unstored.has(key)
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  window.addEventListener("storage", listener)
  return () => {
    listeners.delete(listener)
    window.removeEventListener("storage", listener)
  }
}

/** `otherwise` must be the same object each time. */
export function useStored<Value>(key: string, otherwise: Value): Value {
  return useSyncExternalStore(subscribe, () => readStored(key, otherwise))
}
