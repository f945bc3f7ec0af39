import type { MedusaContainer } from "@medusajs/framework/types"
import { describeScope, type RecallNotice, type RecallScope } from "#contracts/stock/recall-scope"
import { findPacksWithBatches, readPackParts } from "#medusa/tables/stock-levels"
import { sql } from "#platform/sql"
import { readBooks } from "./read-books"
import { offerOf, offerOfKit, type StockOffer } from "./rules/offer"

export interface PackOffer extends StockOffer {
  /** Those that are open. */
  recalls: RecallNotice[]
}

const NOTHING: StockOffer = { units: 0, date: null, lasting: [], reduced: [] }

/** By variant, for those with batches, dates or an open recall. For any other, Medusa's level says it all. */
export async function readOffers(
  container: MedusaContainer,
  variantIds: string[],
): Promise<Map<string, PackOffer>> {
  type Row = Omit<RecallNotice, "affected"> & { scope: RecallScope; packIds: string[] }
  const [batched, recalls] = await Promise.all([
    findPacksWithBatches(container, variantIds),
    sql<Row>(
      container,
      `select id, name, notice, scope, pack_ids as "packIds", to_json(created_at) as at from recall
       where closed_at is null and pack_ids && cast(:variantIds as text[]) order by created_at desc`,
      { variantIds },
    ),
  ])
  const packIds = [...new Set([...batched, ...recalls.flatMap(({ packIds }) => packIds)])]
  if (packIds.length === 0) return new Map()
  const parts = await readPackParts(container, packIds)
  const books = await readBooks(
    container,
    parts.map(({ itemId }) => itemId),
  )

  function offerOfPack(id: string): StockOffer {
    const own = parts
      .filter(({ packId }) => packId === id)
      .map(({ itemId, each, reserved }) => {
        const { supplied, claims, calendar } = books.of(itemId)
        return { each, offer: offerOf(supplied, claims, reserved, calendar) }
      })
    return own.length > 0 ? offerOfKit(own) : NOTHING
  }

  return new Map(
    packIds.map((id) => {
      const notices = recalls.flatMap(({ packIds, scope, ...notice }) =>
        packIds.includes(id) ? { ...notice, affected: describeScope(scope) } : [],
      )
      return [id, { ...offerOfPack(id), recalls: notices }]
    }),
  )
}
