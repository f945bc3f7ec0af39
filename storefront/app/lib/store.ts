import { useSyncExternalStore } from "react"

export interface Store<State> {
  get: () => State
  set: (state: State) => void
  /** On the server this is always the first state, so nothing passes between shoppers. */
  useValue: () => State
}

/** State that belongs to the browser tab rather than to any one component. */
export function createStore<State>(first: State): Store<State> {
  let state = first
  const listeners = new Set<() => void>()
  const get = (): State => state
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }
  return {
    get,
    set: (next) => {
      state = next
      listeners.forEach((listener) => listener())
    },
    useValue: () => useSyncExternalStore(subscribe, get, () => first),
  }
}
