import { searchPacks } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/order-packs", (req) => searchPacks(req.input()))
