import { lookUpScan } from "#features/goods-in"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/scans", (req) => lookUpScan(req.scope, req.input().text))
