import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"

// Long enough for a queue of shoppers who all paid in the same second.
const WAIT_SECONDS = 90
// Renewed while the work runs, so this is how long a dead process holds a lock in Redis.
const LEASE_SECONDS = 15

export function withLock<Result>(
  container: MedusaContainer,
  key: string | string[],
  work: () => Promise<Result>,
): Promise<Result> {
  return container
    .resolve(Modules.LOCKING)
    .execute(key, work, { timeout: WAIT_SECONDS, expire: LEASE_SECONDS })
}
