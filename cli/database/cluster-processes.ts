import { readFile, readdir, readlink } from "node:fs/promises"
import { isRoot, run, type Account } from "../programs/run"
import { runningAs } from "./account"

/**
 * The live processes of a cluster. A pid proves nothing, since pids get reused, but every
 * PostgreSQL process works in its cluster's folder, even after that has been renamed.
 */
export async function processesOf(
  cluster: string,
  account: Account | undefined,
): Promise<number[]> {
  if (process.platform !== "linux") {
    const { stdout } = await run("/usr/sbin/lsof", ["-ta", "-cpostgres", "-dcwd", "--", cluster])
    return stdout.split("\n").filter(Boolean).map(Number)
  }
  const found: number[] = []
  for (const pid of (await readdir("/proc")).map(Number).filter(Number.isInteger)) {
    const name = await readFile(`/proc/${pid}/comm`, "utf8").catch(() => "")
    if (name === "postgres\n" && (await workingFolder(pid, account)) === cluster) found.push(pid)
  }
  return found
}

async function workingFolder(
  pid: number,
  account: Account | undefined,
): Promise<string | undefined> {
  const link = `/proc/${pid}/cwd`
  try {
    return await readlink(link)
  } catch (error) {
    if (!isRoot() || (error as NodeJS.ErrnoException).code !== "EACCES") return undefined
    // In a container root is not shown this link, but the process's own user is.
    return (await run("readlink", ["-n", link], runningAs(account))).stdout
  }
}
