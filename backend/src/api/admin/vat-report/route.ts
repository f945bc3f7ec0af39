import { readVatReport } from "#features/books"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/vat-report", (req) => readVatReport(req.scope, req.input()))
