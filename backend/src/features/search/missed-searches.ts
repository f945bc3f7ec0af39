import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged, PageRange } from "#contracts/common/paging"
import type { MissedSearchRow } from "#contracts/search/missed-search"
import { sql } from "#platform/sql"
import { SEARCH_MODULE } from "./module"

const MOST_KEPT = 5000

export async function noteMissedSearch(container: MedusaContainer, words: string): Promise<void> {
  // One statement, so that two shoppers missing at once are both counted.
  await sql(
    container,
    `with trimmed as (
       delete from missed_search where id <> :words
         and id in (select id from missed_search order by updated_at desc offset ${MOST_KEPT})
     )
     insert into missed_search (id, searches) values (:words, 1)
     on conflict (id) do update set searches = missed_search.searches + 1, updated_at = now()`,
    { words: words.toLowerCase().replace(/[\s\p{Cc}]+/gu, " ") },
  )
}

export async function listMissedSearches(
  container: MedusaContainer,
  { limit, offset }: PageRange,
): Promise<Paged<MissedSearchRow>> {
  const [missed, count] = await container
    .resolve(SEARCH_MODULE)
    .listAndCountMissedSearches(
      {},
      { take: limit, skip: offset, order: { searches: "DESC", updated_at: "DESC", id: "ASC" } },
    )
  const rows = missed.map(({ id, searches, updated_at }) => ({
    words: id,
    searches,
    lastSearchedAt: updated_at.toISOString(),
  }))
  return { rows, count }
}

export async function dismissMissedSearch(
  container: MedusaContainer,
  words: string,
): Promise<void> {
  await container.resolve(SEARCH_MODULE).deleteMissedSearches([words])
}
