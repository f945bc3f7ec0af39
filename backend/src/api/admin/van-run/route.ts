import { callerHas } from "#features/staff"
import { readRun, refusePastDay } from "#features/van"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/van-run", (req) => {
  const { day } = req.input()
  if (!callerHas(req, "managing")) refusePastDay(day)
  return readRun(req.scope, day)
})
