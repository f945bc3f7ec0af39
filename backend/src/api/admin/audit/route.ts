import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { AuditRow } from "#contracts/audit/entry"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import { line } from "#contracts/common/text"
import { parseOrRefuse } from "#platform/refusal"
import { searchAudit } from "../../../features/audit/read-log"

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
