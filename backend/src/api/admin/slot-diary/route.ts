import { readDiary } from "#features/delivery"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/slot-diary", async (req) => ({
  options: await readDiary(req.scope),
}))
