import type { MedusaContainer } from "@medusajs/framework/types"
import { sqlWithoutJit } from "#platform/sql"
import { daysOnSale, isOffSale } from "./off-sale"
import { SUPPLYING } from "./stock-levels"

/** An inventory item's stock, at the locations that the shop sells from. */
export interface ItemCover {
  itemId: string
  /** What is left to sell. */
  stock: number
  /** Sold, and waiting to be packed. */
  reserved: number
  /** On sale with no date, which goes out first. */
  undated: number
  /** The batches that leave sale within the days that were asked about. `days` includes today. */
  leaving: { units: number; days: number }[]
}

// Unlike `unitsForSale`, this goes below zero for orders that have lost their batch, since those must be bought for too.
const cover = (): string => `
  with batch as (
    select item_id, quantity, day, ${isOffSale()} as off_sale, ${daysOnSale()} as days
    from stock_batch b where quantity <> 0 and quantity > 0 and location_id = any(array${SUPPLYING})
  )
  select item_id as "itemId", (stocked - reserved - coalesce(off_sale, 0))::float8 as stock, reserved::float8,
    coalesce(undated, 0)::float8 as undated, coalesce(leaving, '[]') as leaving
  from (
    select inventory_item_id as item_id, sum(stocked_quantity) as stocked, sum(reserved_quantity) as reserved
    from inventory_level where deleted_at is null and location_id = any(array${SUPPLYING}) group by 1
  ) level left join (
    select item_id, sum(quantity) filter (where off_sale) as off_sale,
      sum(quantity) filter (where not off_sale and day is null) as undated,
      json_agg(json_build_object('units', quantity, 'days', days)) filter (where not off_sale and days <= :days) as leaving
    from batch group by 1
  ) batches using (item_id)`

export function readCover(container: MedusaContainer, days: number): Promise<ItemCover[]> {
  return sqlWithoutJit(container, cover(), { days })
}
