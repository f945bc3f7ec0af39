import assert from "node:assert/strict"
import { londonClock } from "../../backend/src/contracts/common/dates"
import { admin as mainAdmin } from "./admin"
import { shop as mainShop } from "./shop"

export function inDays(days: number) {
  const today = Date.parse(londonClock(new Date()).day)
  return new Date(today + days * 86_400_000).toISOString().slice(0, 10)
}

type Delivery = [code: string, quantity: number, days: number, more?: object]

/** A product with just these batches, whose ids are in `batches` by code. */
export async function addBatched(deliveries: Delivery[], admin = mainAdmin) {
  const product = await admin.addProduct({ stock: 0 })
  let stock
  for (const [code, quantity, days, more] of deliveries) {
    const receipt = { code, quantity, kind: "useBy", day: inDays(days), ...more }
    stock = await admin.post(`stock/${product.packId}/receipts`, receipt)
  }
  return {
    ...product,
    batches: Object.fromEntries(stock.batches.map(({ code, id }) => [code, id])),
  }
}

/** Units by batch code. */
export async function shelfOf({ packId }, admin = mainAdmin) {
  const { batches } = await admin.get(`stock/${packId}`)
  return Object.fromEntries(batches.map(({ code, quantity }) => [code, quantity]))
}

/** Every batch, and every one of Medusa's levels, is the sum of its movements. */
export async function expectStockToAddUp(shop = mainShop) {
  const wrong = await shop.sql(`
    with batches as (
      select b.*, coalesce((select sum(quantity) from stock_movement where item_id = b.item_id and batch_id = b.id), 0) as moved
      from stock_batch b)
    select id from batches where moved <> quantity
    union all
    select coalesce(item_id, inventory_item_id)
    from (select item_id, location_id, sum(moved) as moved from batches group by 1, 2) total
      full join (select * from inventory_level where deleted_at is null) level
        on inventory_item_id = item_id and level.location_id = total.location_id
    where coalesce(moved, 0) <> coalesce(stocked_quantity, 0)
      or (raw_stocked_quantity ->> 'value')::numeric <> stocked_quantity`)
  assert.deepEqual(wrong, [])
}
