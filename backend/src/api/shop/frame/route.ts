import { readFrame } from "#features/frame"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/frame", readFrame)
