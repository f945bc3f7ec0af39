import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ForumPage, PostPlace } from "#contracts/community/forum"
import { threadSchema } from "#contracts/community/inputs"
import { threadFilterSchema } from "#contracts/community/thread-filter"
import { shopperOf } from "#features/accounts"
import {
  findMember,
  listThreads,
  readWithheld,
  requireMember,
  requireOpenForum,
  searchForum,
  standingOf,
  startThread,
} from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { searchParamsOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<ForumPage>): Promise<void> {
  await requireOpenForum(req.scope)
  const { q, tag, sort, page, ...chosen } = threadFilterSchema.parse(
    Object.fromEntries(searchParamsOf(req)),
  )
  const shopper = shopperOf(req)
  const member = await findMember(req.scope, shopper)
  const memberId = member?.id ?? null
  const found = q ? await searchForum(req.scope, q) : null
  const filter = { ...chosen, memberId, tag: tag.toLowerCase() || null, ids: found?.ids ?? null }
  res.json({
    ...(await listThreads(req.scope, { ...filter, sort: sort ?? (found ? null : "active") }, page)),
    correctedQuery: found?.correctedQuery ?? null,
    standing: standingOf(shopper, member),
    withheld: await readWithheld(req.scope, memberId),
  })
}

export async function POST(req: MedusaRequest, res: MedusaResponse<PostPlace>): Promise<void> {
  const member = await requireMember(req.scope, shopperOf(req))
  res.json(await startThread(req.scope, member, parseOrRefuse(threadSchema, req.body)))
}
