import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { Paged } from "#contracts/common/paging"

type Binding = string | number | boolean | Date | null | string[] | number[]

/** For reads that span modules or aggregate, where Query would cost many round trips. */
export async function sql<Row>(
  container: MedusaContainer,
  text: string,
  bindings: Record<string, Binding> = {},
): Promise<Row[]> {
  const connection = container.resolve(ContainerRegistrationKeys.PG_CONNECTION)
  const { rows } = await connection.raw<{ rows: Row[] }>(text, bindings)
  return rows
}

/**
 * For a statement that nearly every request runs, and that takes longer to plan than to answer.
 * Each connection plans it once, so one name must always have the same text.
 */
export async function preparedSql<Row>(
  container: MedusaContainer,
  name: string,
  text: string,
  bindings: Record<string, Binding>,
): Promise<Row[]> {
  const connection = container.resolve(ContainerRegistrationKeys.PG_CONNECTION)
  const { rows } = await connection.raw<{ rows: Row[] }>(text, bindings).options({ name })
  return rows
}

/** For a large read, which PostgreSQL would spend longer compiling than running, and would sort on disk. */
export function sqlWithoutJit<Row>(
  container: MedusaContainer,
  text: string,
  bindings: Record<string, Binding>,
): Promise<Row[]> {
  return container.resolve(ContainerRegistrationKeys.PG_CONNECTION).transaction(async (session) => {
    await session.raw("set local jit = off; set local work_mem = '32MB'")
    const { rows } = await session.raw<{ rows: Row[] }>(text, bindings)
    return rows
  })
}

/** One page of an ordered read, and a count of all its rows. */
export async function sqlPage<Row>(
  container: MedusaContainer,
  text: string,
  bindings: Record<string, Binding> & { limit: number; offset: number },
): Promise<Paged<Row>> {
  const [rows, [total]] = await Promise.all([
    sql<Row>(container, `${text} limit :limit offset :offset`, bindings),
    sql<{ count: number }>(container, `select count(*)::int from (${text}) as listed`, bindings),
  ])
  return { rows, count: total?.count ?? 0 }
}

/** A module's filter for text that holds the typed words, in any case. */
export function holding(words: string): { $ilike: string } {
  return { $ilike: `%${words.replace(/[\\%_]/g, "\\$&")}%` }
}

/** For `lower(text) like all (…)`: text that holds each of the typed words, in any order. */
export function eachWord(typed: string): string[] {
  return typed.split(/\s+/).map((word) => holding(word.toLowerCase()).$ilike)
}
