import type { MedusaContainer } from "@medusajs/framework/types"
import { z } from "zod"
import type { AuditChoices, AuditRow } from "#contracts/audit/entry"
import { nounOf } from "#contracts/audit/nouns"
import type { Paged } from "#contracts/common/paging"
import { PRODUCTS_CALLED, readRecordNames } from "#medusa/tables/record-names"
import { eachWord, sql, sqlWithoutJit } from "#platform/sql"
import { idsIn, orderMention } from "./rules/ids"
import { readableChanges } from "./rules/readable-changes"
import { showSubject, type StoredSubject, subjectsSchema } from "./rules/subjects"
import { titleOf } from "./rules/titles"

interface AuditSearch {
  q?: string
  /** A record's id. */
  about?: string
  actor?: string
  table?: string
  /** London days, both included. */
  from?: string
  to?: string
  limit: number
  offset?: number
}

type StoredEntry = Omit<AuditRow, "title" | "subjects" | "moreSubjects" | "changes"> & {
  subjects: unknown
  names: unknown
}

const MOST_SUBJECTS = 100
const namesSchema = z.record(z.string(), z.string())

const mentioning = (ids: string): string =>
  `select entry_id from audit_mention where record_id in (${ids})`

const FILTERS = `:actor in ('', actor) and :table in ('', table_name)
  and created_at >= cast(:from as timestamp) at time zone 'Europe/London'
  and created_at < (cast(:to as timestamp) + interval '1 day') at time zone 'Europe/London'`

const HOLDING_WORDS = `select id from audit_heading where words like all (:words)
  union all ${mentioning(`${PRODUCTS_CALLED} union select :typed`)}`

/** A bare number could also be a price or a postcode's, so it means an order only if the log has that order. */
async function orderSought(container: MedusaContainer, q: string): Promise<string | null> {
  const order = orderMention(q)
  if (!order || !/^\d+$/.test(q)) return order
  const found = await sql(container, `${mentioning(":order")} limit 1`, { order })
  return found.length > 0 ? order : null
}

async function showEntries(
  container: MedusaContainer,
  entries: StoredEntry[],
  isSought: (subject: StoredSubject) => boolean,
): Promise<AuditRow[]> {
  const listed = entries.map((entry) => {
    const all = subjectsSchema.parse(entry.subjects ?? [])
    const subjects = all.toSorted((a, b) => Number(isSought(b)) - Number(isSought(a)))
    const names = namesSchema.parse(entry.names ?? {})
    // The stored names leave out shoppers'.
    const unnamed = idsIn([entry.oldValues, entry.newValues]).filter((id) => !names[id])
    return { entry, count: all.length, subjects: subjects.slice(0, MOST_SUBJECTS), names, unnamed }
  })
  const now = await readRecordNames(
    container,
    listed.flatMap(({ subjects, unnamed }) => [...subjects.map(({ id }) => id), ...unnamed]),
  )
  return listed.map(({ entry: { names: _stored, ...entry }, count, subjects, names, unnamed }) => {
    const shown = subjects.map((subject) => showSubject(subject, now.get(subject.id), entry.table))
    for (const id of unnamed) {
      const record = now.get(id)
      if (record) names[id] = (!record.gone && record.name) || `A deleted ${nounOf(record.kind)}`
    }
    const changes = readableChanges(entry, names)
    return {
      ...entry,
      title: titleOf(entry.action, changes),
      subjects: shown,
      moreSubjects: count - subjects.length,
      changes,
    }
  })
}

/** Newest first. */
export async function searchAudit(
  container: MedusaContainer,
  { q = "", about = "", actor = "", table = "", from, to, limit, offset = 0 }: AuditSearch,
): Promise<Paged<AuditRow>> {
  const order = await orderSought(container, q)
  const within = [about && mentioning(":about"), order ? mentioning(":order") : q && HOLDING_WORDS]
  const [page] = await sqlWithoutJit<Paged<StoredEntry>>(
    container,
    `with found as ${q ? "" : "not"} materialized (
       select id, created_at from audit_entry where ${FILTERS}
       ${within.map((ids) => ids && `and id in (${ids})`).join(" ")})
     select (select count(*)::int from found) as count, coalesce((select json_agg(page) from (
       select id, e.created_at as "createdAt", actor, action, table_name as "table", record_id as "recordId",
         old_values as "oldValues", new_values as "newValues", user_agent as "userAgent", subjects, names
       from (select id from found order by created_at desc, id desc limit :limit offset :offset) shown
       join audit_entry e using (id) left join audit_heading using (id)
       order by e.created_at desc, id desc) page), '[]') as rows`,
    {
      ...{ typed: q, q: q.toLowerCase(), words: eachWord(q), order, about, actor, table },
      ...{ from: from || "-infinity", to: to || "infinity", limit, offset },
    },
  )
  const isSought = ({ id, name }: StoredSubject): boolean =>
    id === about ||
    (order
      ? orderMention(name ?? "") === order
      : Boolean(q && name?.toLowerCase().includes(q.toLowerCase())))
  return { count: page?.count ?? 0, rows: await showEntries(container, page?.rows ?? [], isSought) }
}

export async function readAuditChoices(container: MedusaContainer): Promise<AuditChoices> {
  const [choices] = await sql<AuditChoices>(
    container,
    `select array(select distinct actor from audit_entry order by 1) as actors,
       array(select distinct table_name from audit_entry order by 1) as tables`,
  )
  return choices ?? { actors: [], tables: [] }
}
