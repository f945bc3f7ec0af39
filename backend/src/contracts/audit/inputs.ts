import { z } from "zod"
import { searchedPageQuerySchema } from "../common/paging"
import { line } from "../common/text"

const DAY = "A day must be a real date, such as 2026-03-31"
const day = z.iso
  .date(DAY)
  .refine((typed) => !typed.startsWith("0000"), DAY)
  .optional()

export const auditQuerySchema = searchedPageQuerySchema.extend({
  about: line(300).optional(),
  actor: line(300).optional(),
  table: line(300).optional(),
  from: day,
  to: day,
})
