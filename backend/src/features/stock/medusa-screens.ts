import type {
  AuthenticatedMedusaRequest,
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { beforeSuccess } from "#platform/before-success"
import { keepGoing } from "#platform/keep-going"
import { invalid } from "#platform/refusal"
import { sql } from "#platform/sql"
import { refuseStaleLevels } from "./stale-levels"

// A movement of the shop's own that has no author, such as a shopper's cancellation, has an order or another note.
const SIGN = `
  update stock_movement set author_id = :authorId
  where id > :before and author_id is null and order_id is null and key is null and reason in ('opening', 'counted')
    and note <> 'Import' and (cardinality(cast(:itemIds as text[])) = 0 or item_id = any(:itemIds))`

/** The trigger that turns Medusa's own writes into movements cannot know who asked for them. */
async function signMovements(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const sent = JSON.stringify(req.body ?? {})
  if (/"stocked_quantity":\d*\.\d/.test(sent)) throw invalid("Stock must be a whole number")
  const [latest] = await sql<{ id: string }>(
    req.scope,
    "select coalesce(max(id), 0) as id from stock_movement",
  )
  beforeSuccess(res, () => {
    const signing = sql(req.scope, SIGN, {
      authorId: (req as AuthenticatedMedusaRequest).auth_context.actor_id,
      before: latest?.id ?? 0,
      itemIds: (req.originalUrl + sent).match(/iitem_\w+/g) ?? [],
    })
    return keepGoing(req.scope, "sign stock movements", signing)
  })
  next()
}

/** Medusa's own routes that can change a level. */
export const stockGuards: MiddlewareRoute[] = [
  {
    matcher: "/admin/inventory-items*",
    methods: ["POST", "DELETE"],
    middlewares: [refuseStaleLevels, signMovements],
  },
  { matcher: "/admin/products/*", methods: ["DELETE"], middlewares: [signMovements] },
  { matcher: "/admin/stock-locations/*", methods: ["DELETE"], middlewares: [signMovements] },
]
