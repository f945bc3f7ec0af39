import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import { line } from "#contracts/common/text"
import type { ForumPage, PostPlace } from "#contracts/community/forum"
import { THREAD_SHOWS, THREAD_SORTS, TOPICS } from "#contracts/community/forum"
import { threadSchema } from "#contracts/community/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { searchParamsOf } from "#platform/requests"
import { shopperOf } from "../../../../features/accounts/identify-shopper"
import { searchForum } from "../../../../features/community/forum-search"
import { requireMember } from "../../../../features/community/member"
import {
  findMember,
  requireOpenForum,
  standingOf,
} from "../../../../features/community/read-members"
import { readWithheld } from "../../../../features/community/read-posts"
import { listThreads } from "../../../../features/community/read-threads"
import { startThread } from "../../../../features/community/write-post"

// An address can be edited by hand, so whatever cannot be read falls back to the default.
const words = z
  .string()
  .transform((typed) => typed.slice(0, 200))
  .pipe(line(200))
  .catch("")
const filterSchema = z.object({
  q: words,
  tag: words,
  topic: z.string().toLowerCase().pipe(z.enum(TOPICS)).nullable().catch(null),
  show: z.enum(THREAD_SHOWS).catch("all"),
  sort: z.enum(THREAD_SORTS).nullable().catch(null),
  page: z.coerce.number().int().catch(1),
})

export async function GET(req: MedusaRequest, res: MedusaResponse<ForumPage>): Promise<void> {
  await requireOpenForum(req.scope)
  const { q, tag, sort, page, ...chosen } = filterSchema.parse(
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
