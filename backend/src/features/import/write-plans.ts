import type { MedusaContainer } from "@medusajs/framework/types"
import { changeStockIn, savePackDetails, type Signed } from "#features/stock"
import { readReserved } from "#medusa/tables/held-products"
import { writeProducts } from "#medusa/tables/product-rows"
import { inTransaction } from "#medusa/transaction"
import { withLock } from "#platform/locks"
import { type PlanToWrite, toProductWrite } from "./product-write"
import type { References } from "./references"
import { setStock } from "./rules/plan/set-stock"

/** The products with their stock's movements: all of them, or none. */
export function writePlans(
  container: MedusaContainer,
  plans: PlanToWrite[],
  references: References,
  signed: Signed,
): Promise<void> {
  const writes = plans.map((plan) => toProductWrite(plan, references))
  const heldItemIds = plans
    .flatMap(({ packs }) => packs)
    .flatMap(({ held, wish }) => (wish && held?.stock?.itemId) ?? [])

  return withLock(container, heldItemIds, () =>
    inTransaction(container, async (tx) => {
      const written = await writeProducts(tx, references, writes)
      const packs = plans
        .flatMap((plan) => plan.packs)
        .map((pack, index) => ({ ...pack, packId: "", ...written[index] }))

      // First, so that the movements have the new cost.
      await savePackDetails(
        tx.container,
        packs.flatMap(({ packId, changes: { supplier, costPence, shelf } }) =>
          [supplier, costPence, shelf].every((value) => value === undefined)
            ? []
            : { packId, supplier, costPence, shelf },
        ),
      )

      const wished = packs.flatMap(({ itemId, wish, key }) =>
        itemId && wish ? { itemId, wish, key } : [],
      )
      const itemIds = wished.map(({ itemId }) => itemId)
      await changeStockIn(tx, itemIds, async (books) => {
        const reserved = await readReserved(tx.container, references, heldItemIds)
        for (const { itemId, wish, key } of wished)
          setStock(books.of(itemId), wish, reserved.get(itemId) ?? 0, { ...signed, key })
      })
    }),
  )
}
