import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs"
import path from "node:path"
import { inRoot } from "../paths"
import { isRunning } from "../programs/is-running"

const STORE = inRoot(".build")
const USER_MARK = "used-by-"

function markInUse(folder: string): void {
  writeFileSync(path.join(folder, USER_MARK + process.pid), "")
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** Removes the other versions of `name` beside this one, except any that a process is using. */
export function keepOnly(current: string, name: string): void {
  // An image's builds are read-only.
  if (!isWritable(current)) return
  markInUse(current)
  const store = path.dirname(current)
  for (const entry of readdirSync(store).filter((folder) => folder.startsWith(`${name}-`))) {
    const folder = path.join(store, entry)
    const marks = readdirSync(folder).filter((file) => file.startsWith(USER_MARK))
    const ended = marks.filter((mark) => !isRunning(Number(mark.slice(USER_MARK.length))))
    const doomed =
      ended.length === marks.length ? [folder] : ended.map((mark) => path.join(folder, mark))
    for (const target of doomed) rmSync(target, { recursive: true, force: true })
  }
}

/**
 * Gives the folder that holds the build of these sources, making it if there is none. Each version
 * has a folder of its own, so a test run or a second shop never rebuilds under a running one.
 */
export async function ensureBuild(
  name: string,
  hash: string,
  build: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = path.join(STORE, `${name}-${hash}`)
  if (!existsSync(folder)) {
    const draft = path.join(STORE, `${name}-draft-${process.pid}`)
    rmSync(draft, { recursive: true, force: true })
    mkdirSync(draft, { recursive: true })
    markInUse(draft)
    await build(draft)
    if (existsSync(folder)) rmSync(draft, { recursive: true })
    else renameSync(draft, folder)
  }
  keepOnly(folder, name)
  return folder
}
