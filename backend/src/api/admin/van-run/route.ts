import { readRun } from "#features/van"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/van-run", (req) => readRun(req.scope, req.input().day))
