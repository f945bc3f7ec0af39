import path from "node:path"
import { setTimeout } from "node:timers/promises"
import { watch } from "chokidar"
import { inRoot } from "../paths"
import { report } from "../report"
import { readLaunchFlags } from "../shop/flags"
import type { Code } from "../shop/services"
import { launch } from "../shop/launch"
import { Lifetime } from "../shop/lifetime"
import { republishContent } from "../shop/publish-content"
import { loadSettings } from "../shop/settings"

// An editor's save, or a checkout, arrives as a burst of events.
const SETTLE_MS = 150

/** Runs `reload` after each burst of changes, never two at once. A failed reload waits for the next. */
function onChange(
  folder: string,
  ignored: RegExp,
  signal: AbortSignal,
  reload: () => Promise<unknown>,
): void {
  let queue = Promise.resolve()
  let queued = false
  // Node 20's own watcher loses a file once an editor has saved it by renaming.
  const watcher = watch(inRoot(folder), { ignoreInitial: true })
  signal.addEventListener("abort", () => void watcher.close())
  watcher.on("all", (_event, file) => {
    if (queued || ignored.test(path.relative(inRoot(folder), file))) return
    queued = true
    queue = queue.then(async () => {
      await setTimeout(SETTLE_MS)
      queued = false
      await reload().then(
        () => report(`Reloaded ${folder}`),
        (error: unknown) => report(error instanceof Error ? error.message : String(error)),
      )
    })
  })
}

function fromSource(folder: string, file: string): () => Promise<Code> {
  return () =>
    Promise.resolve({
      file: inRoot(folder, file),
      cwd: inRoot(folder),
      env: { NODE_ENV: "development" },
    })
}

/** The same shop, run from its sources. Vite reloads the storefront's pages and the dashboard. */
export function dev(args: string[]): Promise<number> {
  const plan = {
    ...readLaunchFlags(args),
    settings: loadSettings(),
    logToTerminal: true,
    backend: fromSource("backend", "src/server.ts"),
    storefront: fromSource("storefront", "server/main.ts"),
  }
  const lifetime = new Lifetime()
  return lifetime.run(async () => {
    const { backend, storefront, migrate } = await launch(plan, lifetime)
    const { signal } = lifetime
    onChange("content", /~$/, signal, () => republishContent(plan.settings.SHOP_DATA_DIR))
    onChange("storefront/server", /\.test\.ts$/, signal, () =>
      storefront.stop().then(() => storefront.start()),
    )
    onChange("backend/src", /^admin[\\/]|\.test\.ts$/, signal, async () => {
      await backend.stop()
      await migrate()
      await backend.start()
    })
    await lifetime.ended
    return 0
  })
}
