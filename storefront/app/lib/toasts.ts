import { createStore } from "./store"

export interface Toast {
  kind: "success" | "info" | "error"
  message: string
}

const MOST_SHOWN = 3
const SHOWN_MS = { success: 4000, info: 8000, error: 12_000 }

export const toastStore = createStore<Toast[]>([])

export function dismissToast(toast: Toast): void {
  toastStore.set(toastStore.get().filter((shown) => shown !== toast))
}

export function showToast(kind: Toast["kind"], message: string): void {
  const toast = { kind, message }
  const others = toastStore.get().filter((shown) => shown.message !== message)
  toastStore.set([...others, toast].slice(-MOST_SHOWN))
  setTimeout(() => dismissToast(toast), SHOWN_MS[kind])
}
