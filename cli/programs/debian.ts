import { findOnPath } from "./find-on-path"
import { isRoot, run, type Outcome } from "./run"

export function hasApt(): boolean {
  return process.platform === "linux" && findOnPath("apt-get").length > 0
}

/** Runs a command as root: directly, or through sudo where that asks for no password. */
export function runAsRoot(program: string, args: string[], input?: string): Promise<Outcome> {
  return isRoot() ? run(program, args, { input }) : run("sudo", ["-n", program, ...args], { input })
}

export async function canInstallDebianPackages(): Promise<boolean> {
  return hasApt() && (await runAsRoot("true", [])).ok
}

export async function installDebianPackage(name: string): Promise<Outcome> {
  // One broken source fails the update, yet the package may well come from another.
  await aptGet("update")
  return aptGet("install", "--yes", "--no-install-recommends", "--no-upgrade", "--no-remove", name)
}

function aptGet(...args: string[]): Promise<Outcome> {
  return runAsRoot("env", [
    "DEBIAN_FRONTEND=noninteractive",
    // Otherwise Ubuntu restarts unrelated services after an install.
    "NEEDRESTART_SUSPEND=1",
    "apt-get",
    "--option=DPkg::Lock::Timeout=120",
    ...args,
  ])
}
