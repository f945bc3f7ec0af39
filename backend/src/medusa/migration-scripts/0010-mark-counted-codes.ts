import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

/**
 * A shop may have stopped with an order half made. If a promotion or budget of its cart was written to
 * after that order, its codes were counted, and must not be counted again when the order is remade.
 */
export default async function markCountedCodes({ container }: ExecArgs): Promise<void> {
  await sql(
    container,
    `update checkout set codes_counted = true where status = 'placing' and exists (
       select from cart
       join "order" o on o.customer_id = cart.customer_id and o.deleted_at is null
       join cart_promotion link on link.cart_id = cart.id and link.deleted_at is null
       join promotion p on p.id = link.promotion_id
       left join promotion_campaign_budget budget on budget.campaign_id = p.campaign_id
       where cart.id = checkout.order_cart_id and o.metadata ->> 'checkout_id' = checkout.id
         and greatest(p.updated_at, budget.updated_at) > o.created_at)`,
  )
}
