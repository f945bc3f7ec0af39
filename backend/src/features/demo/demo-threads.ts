import { readFileSync } from "node:fs"
import path from "node:path"
import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import { z } from "zod"
import { editSchema, headingSchema } from "#contracts/community/inputs"
import { SHOP_MEMBER_ID } from "#features/community"
import { MARK, markedIds } from "#medusa/tables/demo-records"
import { environment } from "#platform/environment"
import { sql } from "#platform/sql"

const demoThreadsSchema = z.array(
  headingSchema.extend({
    ...editSchema.shape,
    pinned: z.boolean().default(false),
    announcement: z.boolean().default(false),
  }),
)

export async function createDemoThreads(container: MedusaContainer): Promise<void> {
  const file = path.join(environment().SHOP_ROOT, "data", "discussions.json")
  // The forum lists the newest first, which is then the order of the file.
  for (const thread of demoThreadsSchema.parse(JSON.parse(readFileSync(file, "utf8"))).reverse()) {
    await sql(
      container,
      `with thread as (
         insert into forum_thread (id, title, topic, tags, pinned, announcement, metadata)
         values (:threadId, :title, :topic, :tags, :pinned, :announcement, :metadata))
       insert into forum_post (id, thread_id, member_id, opening, text, status)
       values (:id, :threadId, '${SHOP_MEMBER_ID}', true, :text, 'visible')`,
      {
        ...thread,
        id: generateEntityId(undefined, "post"),
        threadId: generateEntityId(undefined, "thr"),
        metadata: JSON.stringify(MARK.metadata),
      },
    )
  }
}

/** A discussion that a member has replied to is theirs too, and stays. */
export async function removeDemoThreads(container: MedusaContainer): Promise<void> {
  const ids = await markedIds(
    container,
    "forum_thread",
    "not exists (select from forum_post where thread_id = marked.id and not opening)",
  )
  await sql(container, "delete from forum_thread where id = any(:ids)", { ids })
}
