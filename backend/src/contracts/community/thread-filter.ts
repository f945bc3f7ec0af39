import { z } from "zod"
import { line } from "../common/text"
import { THREAD_SHOWS, THREAD_SORTS, TOPICS } from "./forum"

// An address can be edited by hand, so whatever cannot be read falls back to the default.
const words = z
  .string()
  .transform((typed) => typed.slice(0, 200))
  .pipe(line(200))
  .catch("")
export const threadFilterSchema = z.object({
  q: words,
  tag: words,
  topic: z.string().toLowerCase().pipe(z.enum(TOPICS)).nullable().catch(null),
  show: z.enum(THREAD_SHOWS).catch("all"),
  sort: z.enum(THREAD_SORTS).nullable().catch(null),
  page: z.coerce.number().int().catch(1),
})
