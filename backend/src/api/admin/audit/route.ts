import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { AuditRow } from "../../../contracts/audit"
import { line } from "../../../contracts/text"
import { parseOrRefuse } from "../../../lib/refusal"
import { searchAudit } from "../../../queries/audit"

const DAY = "A day must be a real date, such as 2026-03-31"
const day = z.iso
  .date(DAY)
  .refine((typed) => !typed.startsWith("0000"), DAY)
  .optional()

const querySchema = searchedPageQuerySchema.extend({
  actor: line(300).optional(),
  table: line(300).optional(),
  from: day,
  to: day,
})

export async function GET(req: MedusaRequest, res: MedusaResponse<Paged<AuditRow>>): Promise<void> {
  res.json(await searchAudit(req.scope, parseOrRefuse(querySchema, req.query)))
}
