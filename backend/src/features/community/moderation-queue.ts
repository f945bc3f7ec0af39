import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged } from "#contracts/common/paging"
import type { ReportKind } from "#contracts/community/forum"
import type { MemberRow, ModeratedRow } from "#contracts/community/moderation"
import { sqlPage } from "#platform/sql"
import { AUTHOR, shopName } from "./read-members"

type Search = Record<"limit" | "offset", number> & { q: string }

const MEMBER = `case when m.account_id is not null then
  json_build_object('id', m.id, 'name', m.name, 'suspensionReason', m.suspension_reason) end`

const reportsOn = (kind: ReportKind): string => `array(
  select r.reason from forum_report r
  where r.kind = '${kind}' and r.target_id = p.id and r.resolved_at is null order by r.created_at)`

const POSTS = `
  select 'post' as kind, p.id, json_build_object('id', t.id, 'title', t.title) as place,
    json_build_object('pinned', t.pinned, 'announcement', t.announcement, 'locked', t.locked) as flags,
    p.opening, p.text, ${AUTHOR} ->> 'name' as author, ${MEMBER} as member, p.status, p.reason,
    case when p.appealed_at is not null then p.appeal end as appeal,
    ${reportsOn("post")} as reports, p.created_at as "postedAt"
  from forum_post p join forum_thread t on t.id = p.thread_id left join forum_member m on m.id = p.member_id`

const CHAT = `
  select 'chat' as kind, p.id, json_build_object('id', s.id, 'title', s.title) as place, cast(null as json) as flags,
    false as opening, p.text, p.author, ${MEMBER} as member, case when p.hidden then 'hidden' else 'visible' end as status,
    cast(null as text) as reason, cast(null as text) as appeal,
    ${reportsOn("chat")} as reports, p.created_at as "postedAt"
  from chat_message p join live_session s on s.id = p.session_id join forum_member m on m.account_id = p.account_id`

const REPORTED = "p.id in (select target_id from forum_report where resolved_at is null)"

function search(
  container: MedusaContainer,
  rows: string,
  order: string,
  bindings: Search & { sessionId?: string },
): Promise<Paged<ModeratedRow>> {
  return sqlPage(
    container,
    `select * from (${rows}) as written
     where strpos(lower(concat_ws(' ', place ->> 'title', author, text)), lower(:q)) > 0 order by ${order}, id`,
    { ...bindings, shopName: shopName() },
  )
}

/** What is reported, held or appealed. The most reported come first, then the oldest. */
export function searchQueue(
  container: MedusaContainer,
  page: Search,
): Promise<Paged<ModeratedRow>> {
  const waiting = `${POSTS} where p.status = 'held' or p.appealed_at is not null or ${REPORTED}
    union all ${CHAT} where ${REPORTED}`
  return search(container, waiting, `cardinality(reports) desc, "postedAt"`, page)
}

export function searchPosts(
  container: MedusaContainer,
  page: Search,
): Promise<Paged<ModeratedRow>> {
  return search(container, POSTS, `"postedAt" desc`, page)
}

export function searchChat(
  container: MedusaContainer,
  sessionId: string,
  page: Search,
): Promise<Paged<ModeratedRow>> {
  return search(container, `${CHAT} where s.id = :sessionId`, `"postedAt" desc`, {
    ...page,
    sessionId,
  })
}

/** The suspended come first. */
export function searchMembers(container: MedusaContainer, page: Search): Promise<Paged<MemberRow>> {
  return sqlPage(
    container,
    `select id, name, account_id as "accountId", suspension_reason as "suspensionReason",
       (select count(*)::int from forum_shown_post where member_id = m.id) as posts
     from forum_member m where account_id is not null and strpos(lower(name), lower(:q)) > 0
     order by suspension_reason is null, created_at desc, id`,
    page,
  )
}
