import { existsSync, readdirSync, realpathSync } from "node:fs"
import { homedir } from "node:os"
import { dirname, join } from "node:path"
import { findOnPath, isExecutable } from "../programs/find-on-path"
import { isRoot, run, type Account } from "../programs/run"
import { runningAs } from "./account"
import { SYSTEM_FOLDER } from "./cluster-location"

export interface Postgres {
  bin: string
  major: number
}

export interface Requirement {
  /** An existing cluster can be opened only by its own major version. */
  major: number | undefined
  account: Account | undefined
}

const OLDEST_MAJOR = 13

/** Written last into a conda-forge install, so that an interrupted one is never used. */
export const COMPLETE_MARK = "install-complete"

/** Outside the checkout, because a conda environment cannot be moved. */
export function condaFolder(): string {
  const userData = process.env.XDG_DATA_HOME || join(homedir(), ".local/share")
  return join(isRoot() ? SYSTEM_FOLDER : join(userData, "lantern-pantry"), "programs")
}

export async function findPostgres(requirement: Requirement): Promise<Postgres | undefined> {
  for (const bin of new Set(candidateFolders())) {
    if (!isExecutable(join(bin, "initdb"))) continue
    // Asking as the account also passes over programs that it cannot reach.
    const version = await run(join(bin, "postgres"), ["--version"], runningAs(requirement.account))
    const major = Number(/\(PostgreSQL\) (\d+)/.exec(version.stdout)?.[1])
    if (requirement.major ? major === requirement.major : major >= OLDEST_MAJOR) {
      return { bin, major }
    }
  }
  return undefined
}

function candidateFolders(): string[] {
  const installs = [
    ...newestFirst("/usr/lib/postgresql"),
    ...newestFirst("/opt/homebrew/opt", "postgresql"),
    ...newestFirst("/usr/local/opt", "postgresql"),
    ...newestFirst("/Applications/Postgres.app/Contents/Versions"),
    ...newestFirst(condaFolder()).filter((prefix) => existsSync(join(prefix, COMPLETE_MARK))),
  ]
  return [
    ...findOnPath("postgres").map((program) => dirname(realpathSync(program))),
    ...installs.map((prefix) => join(prefix, "bin")),
  ]
}

function newestFirst(folder: string, namePrefix = ""): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => name.startsWith(namePrefix))
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => join(folder, name))
  } catch {
    return []
  }
}
