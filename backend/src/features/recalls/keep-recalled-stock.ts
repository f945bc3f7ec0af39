import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { findItemsGoingWith } from "#medusa/tables/recalled-products"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { sql } from "#platform/sql"

const HELD = `
  select recall.name, sum(quantity)::float8 as units from stock_batch join recall on recall.id = recall_id
  where item_id = any(:itemIds) and quantity > 0 group by 1 order by 1 limit 1`

/** Deleting empties the batches, and the recall's record could then never say where those goods went. */
function keepRecalledStock(
  method: "DELETE" | "POST",
  matcher: string,
  idsIn: (req: MedusaRequest) => string[],
): MiddlewareRoute {
  async function check(
    req: MedusaRequest,
    _res: MedusaResponse,
    next: MedusaNextFunction,
  ): Promise<void> {
    const ids = idsIn(req)
    if (ids.length === 0) return next()
    const itemIds = await findItemsGoingWith(req.scope, ids)
    const [held] = await sql<{ name: string; units: number }>(req.scope, HELD, { itemIds })
    if (!held) return next()
    throw invalid(
      `The recall of ${held.name} still has ${held.units} on the shelf. Record that as waste under Stock levels first.`,
    )
  }
  return { matcher, methods: [method], middlewares: [check] }
}

function deletedInBatch(req: MedusaRequest): string[] {
  return (req.validatedBody as { delete?: string[] }).delete ?? []
}

/** Medusa's own routes that delete stock along with what holds it. */
export const recallGuards: MiddlewareRoute[] = [
  keepRecalledStock("DELETE", "/admin/products/:id", (req) => [paramOf(req, "id")]),
  keepRecalledStock("DELETE", "/admin/products/:id/variants/:variant_id", (req) => [
    paramOf(req, "variant_id"),
  ]),
  keepRecalledStock("DELETE", "/admin/inventory-items/:id", (req) => [paramOf(req, "id")]),
  keepRecalledStock("POST", "/admin/products/batch", deletedInBatch),
  keepRecalledStock("POST", "/admin/products/:id/variants/batch", deletedInBatch),
]
