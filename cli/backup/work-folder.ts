import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, readdirSync, rmSync } from "node:fs"
import path from "node:path"
import { isRunning } from "../programs/is-running"

export interface WorkFolder {
  path: string
  remove: () => Promise<unknown>
}

/** What a power cut left. Each name holds the id of the process that made it. */
export function removeAbandonedWorkFolders(dataDir: string): void {
  const cache = path.join(dataDir, "cache")
  for (const name of readdirSync(cache).filter((entry) => /^(backup|restore)-/.test(entry))) {
    const pid = /^\w+-(\d+)-/.exec(name)?.[1]
    if (!pid || !isRunning(Number(pid)))
      rmSync(path.join(cache, name), { recursive: true, force: true })
  }
}

/**
 * A folder for a dump, which holds everything about everyone. It and `drafts` are removed by a
 * process of their own as soon as this one lets go of them, so even kill -9 leaves nothing.
 */
export function makeWorkFolder(
  dataDir: string,
  purpose: "backup" | "restore",
  drafts: string[] = [],
): WorkFolder {
  removeAbandonedWorkFolders(dataDir)
  const folder = mkdtempSync(path.join(dataDir, "cache", `${purpose}-${process.pid}-`))
  const remover = spawn("sh", ["-c", 'read -r _; rm -rf -- "$@"', "sh", folder, ...drafts], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  })
  const removed = once(remover, "exit")
  return {
    path: folder,
    remove: () => {
      remover.stdin.end()
      return removed
    },
  }
}
