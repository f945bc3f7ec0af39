import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged, PageSearch } from "#contracts/common/paging"
import { holding, sql } from "#platform/sql"
import { ORDER_NUMBER } from "./order-lists"
import { readSearch } from "./rules/search-words"

const FOUND = "select order_id, display_id, placed_at from order_search"

/** Gives ids: the order with that very number, and then the newest first. */
export async function searchOrders(
  container: MedusaContainer,
  { q, limit, offset }: PageSearch,
): Promise<Paged<string>> {
  const { number, standing, person, goods } = readSearch(q)
  const patterns: Record<string, string[]> = {}
  const holdsAny = (column: string, choices: string[][]): string[] =>
    choices.map((parts, index) => {
      patterns[`${column}${index}`] = parts.map((part) => holding(part).$ilike)
      return `${column} like all (cast(:${column}${index} as text[]))`
    })
  const anyOf = (conditions: string[]): string => conditions.join(" or ") || "false"
  const isNumber = "display_id::text = ltrim(:number, '0')"
  const ofOrder = anyOf([
    ...(number ? [isNumber, `starts_with(${ORDER_NUMBER}, :number)`] : []),
    ...holdsAny("standing", standing ? [[standing]] : []),
    ...holdsAny("person", person),
  ])
  const [page] = await sql<Paged<string>>(
    container,
    `with found as (
       ${FOUND} where ${ofOrder} union
       ${FOUND} where pack_ids && array(select distinct pack_id from ordered_pack where ${anyOf(holdsAny("words", goods))}))
     select (select count(*)::int from found), array(
       select order_id from found order by ${isNumber} desc, placed_at desc, display_id desc limit :limit offset :offset
     ) as rows`,
    { ...patterns, number: number ?? "", limit, offset },
  )
  return page ?? { rows: [], count: 0 }
}

/** By number. One that no order has is left out. */
export async function findOrderIds(
  container: MedusaContainer,
  numbers: number[],
): Promise<Map<number, string>> {
  const rows = await sql<{ number: number; id: string }>(
    container,
    "select display_id as number, order_id as id from order_search where display_id = any(:numbers)",
    { numbers },
  )
  return new Map(rows.map(({ number, id }) => [number, id]))
}
