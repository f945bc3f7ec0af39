import { setOutStops } from "#features/van"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/van-stops/set-out", (req) => setOutStops(req, req.input()))
