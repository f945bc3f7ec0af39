import { stat } from "node:fs/promises"
import { Failure } from "../failure"
import { isRoot, run, type Account, type RunOptions } from "../programs/run"

const UNPRIVILEGED_USERS = ["postgres", "_postgres", "nobody"]

/** Who runs a new cluster. PostgreSQL refuses root; anyone else (`undefined`) runs it themselves. */
export async function defaultAccount(): Promise<Account | undefined> {
  if (!isRoot()) return undefined
  for (const user of UNPRIVILEGED_USERS) {
    const [uid, gid] = await Promise.all([run("id", ["-u", user]), run("id", ["-g", user])])
    // macOS prints nobody's ids unsigned, and spawn takes them signed.
    if (uid.ok && gid.ok) return { uid: Number(uid.stdout) | 0, gid: Number(gid.stdout) | 0 }
  }
  throw new Failure(
    "PostgreSQL will not run as root and this machine has no postgres or nobody user, so add one or start the shop as an ordinary user.",
  )
}

/** Who runs an existing cluster: PostgreSQL insists on the owner of its folder. */
export async function ownerOf(cluster: string): Promise<Account | undefined> {
  const { uid, gid } = await stat(cluster)
  if (isRoot()) return uid === 0 ? defaultAccount() : { uid: uid | 0, gid: gid | 0 }
  if (uid === process.getuid?.()) return undefined
  throw new Failure(
    `The database in ${cluster} belongs to another user, so start the shop as the user who first started it, or set SHOP_DATA_DIR to a new folder.`,
  )
}

/** Hands over a folder that root made, or copied or restored from a backup. */
export async function giveTo(account: Account | undefined, folder: string): Promise<void> {
  if (!account || (await stat(folder)).uid !== 0) return
  const outcome = await run("chown", ["-R", `${account.uid >>> 0}:${account.gid >>> 0}`, folder])
  if (outcome.ok) return
  throw new Failure(
    `PostgreSQL's user cannot be given ${folder}, so set SHOP_DATA_DIR to a folder on a local disk.`,
  )
}

export async function canReach(account: Account | undefined, folder: string): Promise<boolean> {
  return !account || (await run("test", ["-x", folder], runningAs(account))).ok
}

/** A bare environment keeps our secrets from PostgreSQL, and stray PG* settings too. */
export function runningAs(account: Account | undefined): RunOptions {
  const { PATH, LD_LIBRARY_PATH } = process.env
  return { account, cwd: "/", env: { PATH, LD_LIBRARY_PATH, LC_ALL: "C", TZ: "UTC" } }
}
