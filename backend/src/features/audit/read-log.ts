import type { MedusaContainer } from "@medusajs/framework/types"
import type { AuditChoices, AuditRow } from "#contracts/audit/entry"
import type { Paged } from "#contracts/common/paging"
import { sql } from "#platform/sql"

interface AuditSearch {
  q?: string
  actor?: string
  table?: string
  /** London days, both included. */
  from?: string
  to?: string
  limit: number
  offset?: number
}

const MATCHING = `
  from audit_entry where :actor in ('', actor) and :table in ('', table_name)
    and created_at >= cast(:from as timestamp) at time zone 'Europe/London'
    and created_at < (cast(:to as timestamp) + interval '1 day') at time zone 'Europe/London'
    and (:q = '' or strpos(
      lower(concat_ws(' ', action, replace(action, '_', ' '), record_id, old_values, new_values)), lower(:q)) > 0)`

/** Newest first. */
export async function searchAudit(
  container: MedusaContainer,
  { q = "", actor = "", table = "", from, to, limit, offset = 0 }: AuditSearch,
): Promise<Paged<AuditRow>> {
  const [page] = await sql<Paged<AuditRow>>(
    container,
    `select (select count(*)::int ${MATCHING}) as count, coalesce((select json_agg(page) from (
       select id, created_at as "createdAt", actor, action, table_name as "table", record_id as "recordId",
         old_values as "oldValues", new_values as "newValues", user_agent as "userAgent"
       ${MATCHING} order by created_at desc, id desc limit :limit offset :offset) page), '[]') as rows`,
    { q, actor, table, from: from || "-infinity", to: to || "infinity", limit, offset },
  )
  return page ?? { rows: [], count: 0 }
}

export async function readAuditChoices(container: MedusaContainer): Promise<AuditChoices> {
  const [choices] = await sql<AuditChoices>(
    container,
    `select array(select distinct actor from audit_entry order by 1) as actors,
       array(select distinct table_name from audit_entry order by 1) as tables`,
  )
  return choices ?? { actors: [], tables: [] }
}
