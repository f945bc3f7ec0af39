import type { MedusaContainer } from "@medusajs/framework/types"
import { MAX_LINE_QUANTITY } from "#contracts/common/limits"
import { sql } from "#platform/sql"

/** Each quantity at which a price of some of these price sets starts or has ended, the least first. */
export function readQuantityBreaks(
  container: MedusaContainer,
  priceSetIds: string[],
): Promise<{ quantity: number; priceSetIds: string[] }[]> {
  return sql(
    container,
    `select quantity::int, array_agg(distinct price_set_id) as "priceSetIds"
     from price, unnest(array[ceil(min_quantity), floor(max_quantity) + 1]) as quantity
     where price_set_id = any(:priceSetIds) and deleted_at is null and currency_code = 'gbp'
       and quantity between 2 and ${MAX_LINE_QUANTITY}
     group by 1 order by 1`,
    { priceSetIds },
  )
}
