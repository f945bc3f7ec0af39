import { readStaff } from "#features/staff"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/staff", (req) => readStaff(req.scope))
