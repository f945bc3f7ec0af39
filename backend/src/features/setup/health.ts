import { statfs } from "node:fs/promises"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { Obstacle } from "#contracts/setup/health"
import { readStripeFault } from "#features/checkout"
import { tryDatabase } from "#medusa/tables/write-probe"
import { environment } from "#platform/environment"
import { withLock } from "#platform/locks"
import { isUpToDate } from "#platform/mirrors"

// Less than the storefront waits, so that it can name the cause.
const PATIENCE_MS = 4000
const LEAST_FREE_BYTES = 1024 * 1024

const PROBES: Record<Obstacle, (container: MedusaContainer) => Promise<boolean>> = {
  database: async (container) => Boolean(await tryDatabase(container, PATIENCE_MS)) && isUpToDate(),
  // In memory this cannot fail. In Redis it needs a server that takes writes.
  redis: (container) => withLock(container, `health:${crypto.randomUUID()}`, async () => true),
  disk: async () => {
    const { bavail, bsize } = await statfs(environment().SHOP_DATA_DIR)
    return bavail * bsize >= LEAST_FREE_BYTES
  },
  stripe: async (container) => !(await readStripeFault(container)),
}

/** However many ask, and however long a probe hangs, only one of each is ever under way. */
const underWay = new Map<Obstacle, Promise<boolean>>()

function passes(container: MedusaContainer, name: Obstacle): Promise<boolean> {
  const probing =
    underWay.get(name) ??
    PROBES[name](container)
      .catch(() => false)
      .finally(() => underWay.delete(name))
  underWay.set(name, probing)
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false)
    void probing.then(resolve).finally(() => clearTimeout(timer))
  })
}

/** The first thing that would stop an order now, or null. */
export async function findObstacle(container: MedusaContainer): Promise<Obstacle | null> {
  const names = Object.keys(PROBES) as Obstacle[]
  const results = await Promise.all(names.map((name) => passes(container, name)))
  return names.find((_name, index) => !results[index]) ?? null
}
