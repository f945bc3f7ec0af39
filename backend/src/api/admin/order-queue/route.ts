import { readPulse } from "#features/queue"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/order-queue", (req) => readPulse(req.scope))
