import { copyFileSync, statSync, truncateSync } from "node:fs"

const MAX_LOG_BYTES = 20 * 1024 * 1024
const CHECK_MS = 60_000

/** The process keeps the file open and appends, so it is emptied in place and not renamed. */
function setAside(log: string): void {
  try {
    if (statSync(log).size <= MAX_LOG_BYTES) return
    copyFileSync(log, `${log}.previous`)
    truncateSync(log)
  } catch {
    // A full disk or a deleted log must not stop the shop. The next check tries again.
  }
}

/** Sets a long log aside, now and until the function that it returns is called. */
export function keepLogShort(log: string): () => void {
  setAside(log)
  const timer = setInterval(() => setAside(log), CHECK_MS).unref()
  return () => clearInterval(timer)
}
