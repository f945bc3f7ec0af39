import { randomUUID } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import { sql } from "#platform/sql"
import { productIndex } from "../catalogue/product-index"
import { currentShop } from "../settings/current-shop"
import type { CartChoicesMade, StoredCart } from "./rules/stored-cart"
import { packLabel } from "./rules/stored-cart"

// Medusa's cart workflows refresh tax, promotions and delivery at every write, which takes 300 ms
// at 40 lines. A quote never reads stored totals, so one statement on Medusa's tables is enough.
const WRITE_CART = `
  with saved_cart as (
    insert into cart (id, currency_code, region_id, sales_channel_id, metadata)
    values (:id, 'gbp', :regionId, :salesChannelId, :metadata)
    on conflict (id) do update
      set metadata = coalesce(cart.metadata, '{}') || excluded.metadata, updated_at = now()
  ), removed as (
    delete from cart_line_item where cart_id = :id and id = any(:removed)
  )
  insert into cart_line_item (
    id, cart_id, variant_id, product_id, title, quantity,
    unit_price, raw_unit_price, is_tax_inclusive, created_at)
  select id, :id, variant_id, product_id, title, quantity,
    pounds, jsonb_build_object('value', pounds::text, 'precision', 20), true, clock_timestamp()
  from json_to_recordset(:lines)
    as line (id text, variant_id text, product_id text, title text, quantity int, pounds numeric)
  on conflict (id) do update set title = excluded.title, quantity = excluded.quantity,
    unit_price = excluded.unit_price, raw_unit_price = excluded.raw_unit_price, updated_at = now()`

/** Stores new quantities and choices, making the cart if need be. The caller holds its lock. */
export async function writeCart(
  container: MedusaContainer,
  cart: StoredCart,
  { quantities, choices }: { quantities?: Map<string, number>; choices?: CartChoicesMade },
): Promise<string> {
  const shop = currentShop()
  const id = cart.id ?? generateEntityId(undefined, "cart")
  const lineIds = new Map(cart.lines.map((line) => [line.packId, line.id]))
  const [lines, removed]: [object[], string[]] = [[], []]
  for (const [packId, quantity] of quantities ?? []) {
    const [lineId, found] = [lineIds.get(packId), productIndex.pack(packId)]
    if (found && quantity > 0) {
      lines.push({
        // Medusa's own ids take longer to make than a recipe's lines take to store.
        id: lineId ?? `cali_${randomUUID()}`,
        variant_id: packId,
        product_id: found.entry.record.id,
        title: packLabel(found),
        quantity,
        pounds: found.pack.pricePence / 100,
      })
    } else if (lineId) removed.push(lineId)
  }
  await sql(container, WRITE_CART, {
    id,
    regionId: shop.ids.regionId,
    salesChannelId: shop.ids.salesChannelId,
    metadata: JSON.stringify({ choices }),
    lines: JSON.stringify(lines),
    removed,
  })
  return id
}
