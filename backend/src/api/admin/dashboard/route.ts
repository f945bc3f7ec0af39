import { readDashboard } from "#features/reports"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/dashboard", (req) => readDashboard(req.scope))
