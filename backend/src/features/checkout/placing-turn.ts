import type { MedusaContainer } from "@medusajs/framework/types"
import { variantOf } from "#contracts/catalogue/pack-id"
import { readPackParts } from "#medusa/tables/stock-levels"
import { withLock } from "#platform/locks"

/**
 * Whoever takes or withdraws any of the same goods waits, so the last unit has one taker and no order
 * slips past a recall. A kit shares its parts' turns. Orders for other goods do not wait.
 */
export async function inPlacingTurn<Result>(
  container: MedusaContainer,
  goods: { packId: string }[],
  work: () => Promise<Result>,
): Promise<Result> {
  const variantIds = goods.map(({ packId }) => variantOf(packId))
  const parts = await readPackParts(container, variantIds)
  const uncounted = variantIds.filter((id) => !parts.some(({ packId }) => packId === id))
  const keys = [...parts.map(({ itemId }) => itemId), ...uncounted].map((id) => `goods:${id}`)
  return withLock(container, keys, work)
}
