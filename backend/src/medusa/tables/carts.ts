import type { MedusaContainer } from "@medusajs/framework/types"
import { CartWorkflowEvents, generateEntityId } from "@medusajs/framework/utils"
import {
  type CartChoicesMade,
  cartChoicesMadeSchema,
  type DeliveryShown,
  NO_CHOICES,
  type StoredCart,
  type StoredLine,
} from "#contracts/cart/stored-cart"
import type { ShopIds } from "#contracts/settings/stored"
import { preparedSql, sql } from "#platform/sql"
import { announce } from "../events"
import { packIdIn } from "../rules/pack-id"

const EMPTY: StoredCart = { id: null, accountId: null, lines: [], choices: NO_CHOICES }

/** An unknown id reads as no cart, so a cookie that outlives its cart starts a new one. */
export async function readStoredCart(
  container: MedusaContainer,
  cartId: string | null,
): Promise<StoredCart> {
  if (!cartId) return EMPTY
  const [row] = await preparedSql<{
    accountId: string | null
    choices: object | null
    lines: StoredLine[]
  }>(
    container,
    "read-cart",
    `select customer_id as "accountId", cart.metadata -> 'choices' as choices, coalesce((
       select json_agg(json_build_object(
         'id', id, 'packId', ${packIdIn("cart_line_item")}, 'label', title, 'quantity', quantity,
         'seenPence', round(unit_price * 100), 'seenDay', metadata ->> 'seen_day'
       ) order by created_at, id)
       from cart_line_item where cart_id = cart.id and deleted_at is null
     ), '[]') as lines
     from cart where id = :cartId and deleted_at is null and completed_at is null`,
    { cartId },
  )
  if (!row) return EMPTY

  const choices = (row.choices && cartChoicesMadeSchema.safeParse(row.choices).data) || NO_CHOICES
  return { ...row, id: cartId, choices }
}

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
    id, cart_id, variant_id, product_id, title, quantity, metadata,
    unit_price, raw_unit_price, is_tax_inclusive, created_at)
  select id, :id, variant_id, product_id, title, quantity, metadata,
    pounds, jsonb_build_object('value', pounds::text, 'precision', 20), true, clock_timestamp()
  from json_to_recordset(:lines)
    as line (id text, variant_id text, product_id text, title text, quantity int, pounds numeric, metadata jsonb)
  on conflict (id) do update set title = excluded.title, quantity = excluded.quantity, metadata = excluded.metadata,
    unit_price = excluded.unit_price, raw_unit_price = excluded.raw_unit_price, updated_at = now()`

export interface CartWrite {
  choices?: CartChoicesMade
  lines: {
    id: string
    variant_id: string
    product_id: string
    title: string
    quantity: number
    pounds: number
    metadata: { batch_id: string | null; seen_day: string | undefined }
  }[]
  removed: string[]
}

/** With no id it makes the cart. Gives its id. */
export async function storeCart(
  container: MedusaContainer,
  { regionId, salesChannelId }: ShopIds,
  cartId: string | null,
  { choices, lines, removed }: CartWrite,
): Promise<string> {
  const id = cartId ?? generateEntityId(undefined, "cart")
  const [metadata, rows] = [JSON.stringify({ choices }), JSON.stringify(lines)]
  const bindings = { id, regionId, salesChannelId, metadata, lines: rows, removed }
  await preparedSql(container, "write-cart", WRITE_CART, bindings)
  await announce(container, cartId ? CartWorkflowEvents.UPDATED : CartWorkflowEvents.CREATED, [id])
  return id
}

/** Needs no lock: it is dropped if the shopper has chosen another option meanwhile. */
export async function storeDeliveryShown(
  container: MedusaContainer,
  cartId: string,
  wantedId: string | null,
  deliveryShown: DeliveryShown | null,
): Promise<void> {
  await sql(
    container,
    `update cart set metadata = coalesce(metadata, '{}')
       || jsonb_build_object('choices', coalesce(metadata -> 'choices', '{}') || cast(:shown as jsonb))
     where id = :cartId and coalesce(metadata -> 'choices' ->> 'deliveryId', '') = :wantedId`,
    { cartId, wantedId: wantedId ?? "", shown: JSON.stringify({ deliveryShown }) },
  )
}

/** A statement that deletes guests' carts untouched since that SQL moment, a few thousand at a time. */
export function deleteCartsUntouchedSince(moment: string): string {
  return `delete from cart where id in (
    select id from cart
    where completed_at is null and customer_id is null and updated_at < ${moment}
      and not exists (select from cart_line_item where cart_id = cart.id and updated_at >= ${moment})
    limit 5000)`
}
