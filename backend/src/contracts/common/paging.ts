import { z } from "zod"
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, MAX_QUERY_LENGTH } from "./limits"

const LIMIT = `limit must be a whole number from 1 to ${MAX_PAGE_SIZE}`
const OFFSET = "offset must be a whole number, 0 or more"
const SEARCH = `A search must be text of ${MAX_QUERY_LENGTH} characters or less`

export const pageQuerySchema = z.object({
  limit: z.coerce
    .number(LIMIT)
    .int(LIMIT)
    .min(1, LIMIT)
    .max(MAX_PAGE_SIZE, LIMIT)
    .default(DEFAULT_PAGE_SIZE),
  offset: z.coerce.number(OFFSET).int(OFFSET).min(0, OFFSET).default(0),
})

export const searchedPageQuerySchema = pageQuerySchema.extend({
  q: z
    .string(SEARCH)
    .max(MAX_QUERY_LENGTH, SEARCH)
    .default("")
    // PostgreSQL refuses text with a NUL in it.
    .transform((q) => q.replaceAll("\0", "").trim()),
})

/** An address can be edited by hand, so a number that cannot be read means the first page. */
export const pageNumber = z
  .string()
  .catch("")
  .transform((typed) => Math.trunc(Number(typed)) || 1)
export const pageNumberSchema = z.object({ page: pageNumber })

export type PageRange = z.output<typeof pageQuerySchema>
export type PageSearch = z.output<typeof searchedPageQuerySchema>

/** One page of a list in the dashboard. `count` covers all its pages. */
export interface Paged<Row> {
  rows: Row[]
  count: number
}
