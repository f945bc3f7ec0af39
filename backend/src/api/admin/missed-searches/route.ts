import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { pageQuerySchema } from "#contracts/common/paging"
import { missedWordsSchema } from "#contracts/search/inputs"
import type { MissedSearchRow } from "#contracts/search/missed-search"
import { CATALOGUE_MODULE } from "#features/catalogue"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<MissedSearchRow>>,
): Promise<void> {
  const { limit, offset } = parseOrRefuse(pageQuerySchema, req.query)
  const [missed, count] = await req.scope
    .resolve(CATALOGUE_MODULE)
    .listAndCountMissedSearches(
      {},
      { take: limit, skip: offset, order: { searches: "DESC", updated_at: "DESC", id: "ASC" } },
    )
  const rows = missed.map(({ id, searches, updated_at }) => ({
    words: id,
    searches,
    lastSearchedAt: updated_at.toISOString(),
  }))
  res.json({ rows, count })
}

/** The words come in the query, because a search such as ".." cannot be part of a path. */
export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await req.scope
    .resolve(CATALOGUE_MODULE)
    .deleteMissedSearches([parseOrRefuse(missedWordsSchema, req.query).words])
  res.json({})
}
