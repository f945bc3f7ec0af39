import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import type { ReportKind } from "#contracts/community/forum"
import { sql } from "#platform/sql"

// Anyone can report, and past this many another tells staff nothing new.
const MOST_OPEN_REPORTS = 50

/** The caller checks that the post or message is on show. A report alone hides nothing. */
export async function fileReport(
  container: MedusaContainer,
  { kind, id, reason }: { kind: ReportKind; id: string; reason: string },
): Promise<void> {
  await sql(
    container,
    `insert into forum_report (id, kind, target_id, reason) select :reportId, :kind, :id, :reason
     where (select count(*) < ${MOST_OPEN_REPORTS}
            from forum_report where kind = :kind and target_id = :id and resolved_at is null)`,
    { reportId: generateEntityId(undefined, "rep"), kind, id, reason },
  )
}
