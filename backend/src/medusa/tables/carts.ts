import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"
import type { CartChoicesMade, StoredCart, StoredLine } from "../../features/cart/rules/stored-cart"
import { NO_CHOICES } from "../../features/cart/rules/stored-cart"

const EMPTY: StoredCart = { id: null, accountId: null, lines: [], choices: NO_CHOICES }

/** An unknown id reads as no cart, so a cookie that outlives its cart starts a new one. */
export async function readStoredCart(
  container: MedusaContainer,
  cartId: string | null,
): Promise<StoredCart> {
  if (!cartId) return EMPTY
  const [row] = await sql<{
    accountId: string | null
    choices: Partial<CartChoicesMade>
    lines: StoredLine[]
  }>(
    container,
    `select customer_id as "accountId", cart.metadata -> 'choices' as choices, coalesce((
       select json_agg(json_build_object(
         'id', id, 'packId', variant_id, 'label', title, 'quantity', quantity,
         'seenPence', round(unit_price * 100)
       ) order by created_at, id)
       from cart_line_item where cart_id = cart.id and deleted_at is null
     ), '[]') as lines
     from cart where id = :cartId and deleted_at is null and completed_at is null`,
    { cartId },
  )
  return row ? { ...row, id: cartId, choices: { ...NO_CHOICES, ...row.choices } } : EMPTY
}
