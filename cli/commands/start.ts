import path from "node:path"
import { buildAdmin, buildBackend, buildStorefront } from "../build/builds"
import { makeMigrationFolders } from "../build/migration-folders"
import { report } from "../report"
import { readLaunchFlags } from "../shop/flags"
import type { Code } from "../shop/services"
import { launch } from "../shop/launch"
import { launchPart } from "../shop/launch-part"
import { Lifetime } from "../shop/lifetime"
import { loadSettings } from "../shop/settings"

export async function builtBackend(): Promise<Code> {
  const cwd = await buildBackend()
  return { file: path.join(cwd, "src/server.js"), cwd, env: { NODE_ENV: "production" } }
}

async function storefront(signal: AbortSignal): Promise<Code> {
  const admin = await buildAdmin(signal)
  const cwd = await buildStorefront(signal)
  const env = {
    NODE_ENV: "production",
    STOREFRONT_BUILD_DIR: path.join(cwd, "app"),
    ADMIN_BUILD_DIR: path.join(admin, "app"),
  }
  return { file: path.join(cwd, "main.js"), cwd, env }
}

/** Builds ahead of time, for an image that starts at once and is read-only. */
export function build(): Promise<number> {
  const lifetime = new Lifetime()
  return lifetime.run(async () => {
    makeMigrationFolders(await buildBackend())
    await storefront(lifetime.signal)
    return 0
  })
}

export function start(args: string[]): Promise<number> {
  const plan = { ...readLaunchFlags(args), settings: loadSettings(), logToTerminal: false }
  const lifetime = new Lifetime()
  return lifetime.run(async () => {
    const built = { ...plan, backend: builtBackend, storefront: () => storefront(lifetime.signal) }
    await (plan.part ? launchPart(plan.part, built, lifetime) : launch(built, lifetime))
    await lifetime.ended
    report("Stopping")
    return 0
  })
}
