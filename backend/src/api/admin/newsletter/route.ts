import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { SubscriberRow } from "#contracts/newsletter/subscription"
import { SHOP_MODULE } from "#features/settings"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<SubscriberRow>>,
): Promise<void> {
  const { q, limit, offset } = parseOrRefuse(searchedPageQuerySchema, req.query)
  const [subscribers, count] = await req.scope
    .resolve(SHOP_MODULE)
    .listAndCountNewsletterSubscribers(
      { email: { $ilike: `%${q.replace(/[\\%_]/g, "\\$&")}%` } },
      { take: limit, skip: offset, order: { created_at: "DESC", id: "DESC" } },
    )
  const rows = subscribers.map(({ id, email, created_at, confirmed_at }) => ({
    id,
    email,
    subscribedAt: created_at.toISOString(),
    confirmedAt: confirmed_at?.toISOString() ?? null,
  }))
  res.json({ rows, count })
}
