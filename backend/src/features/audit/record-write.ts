import { createHash } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId, Modules } from "@medusajs/framework/utils"
import type { AuditValues } from "#contracts/audit/entry"
import { sql } from "#platform/sql"
import { readRecords, RECORD_KINDS } from "./audited-records"
import { headingsOf, STORE_HEADINGS } from "./headings"
import { actionOf, singular, type Target } from "./rules/action"
import { idsIn } from "./rules/ids"
import { changes, loggable, shorten } from "./rules/values"

const UNIQUE_VIOLATION = "23505"

interface Write {
  actorId: string
  userAgent: string
  method: string
  target: Target
  /** The id in the reply, for a request that names no record. */
  repliedId: string | null
  before: AuditValues | null
  request: AuditValues
  /** The records that it changed, where the request does not say. */
  actedOn?: string[]
}

async function nameOf(container: MedusaContainer, id: string): Promise<string> {
  const removedToo = { withDeleted: true }
  const [user] = await container.resolve(Modules.USER).listUsers({ id }, removedToo)
  if (user) return user.email
  const [key] = await container.resolve(Modules.API_KEY).listApiKeys({ id }, removedToo)
  return key ? `API key: ${key.title}` : id
}

function valuesOf(
  { before, request, target }: Write,
  after: AuditValues | null,
): [AuditValues, AuditValues] {
  const [was, is] = changes(before ?? {}, after ?? {})
  if (Object.keys(is).length === 0) return [{}, request]
  // A route beneath a record may have changed things that the record does not show.
  const asked = target.rest.length > 0 && Object.keys(request).length > 0 ? { request } : {}
  return [before ? was : {}, after ? { ...is, ...asked } : asked]
}

/** An order's action that is sent again with its key is done once, so its repeats share one entry. */
function entryIdOf({ target, request }: Write): string {
  if (target.resource !== "shop-orders" || !request.key) return generateEntityId(undefined, "audit")
  return `audit_${createHash("sha256")
    .update(JSON.stringify([target, request]))
    .digest("hex")}`
}

function unlessRepeated(error: { code?: string }): void {
  if (error.code !== UNIQUE_VIOLATION) throw error
}

export async function recordWrite(container: MedusaContainer, write: Write): Promise<void> {
  const { target, before } = write
  // Some of those that were asked for may have been left as they were.
  const { ids: _asked, ...done } = write.request
  const request = write.actedOn ? done : write.request
  const kind = RECORD_KINDS.get(target.resource)
  const isBulk = !target.recordId && (before !== null || write.actedOn !== undefined)
  const recordId = target.recordId ?? (isBulk ? null : write.repliedId)
  const [was, is] = valuesOf(
    { ...write, request },
    await readRecords(container, { ...target, recordId }, request),
  )
  const table = kind?.table ?? singular(target.resource)
  const lastName = kind?.impersonal && (before?.title ?? before?.name)
  const entry = {
    id: entryIdOf(write),
    action: shorten(actionOf(write.method, target, kind?.noun ?? table)),
    table,
    recordId: recordId && shorten(recordId),
    oldValues: loggable(was, !kind?.impersonal),
    newValues: loggable(is, !kind?.impersonal),
  }
  // A whole form refers to much that it does not change.
  const isWholeForm = recordId && target.rest.length === 0
  const headed = {
    ...entry,
    actedOn: write.actedOn ?? (isWholeForm ? [] : idsIn([target.rest, request, was])),
    touched: idsIn([was, is]),
    lastName: typeof lastName === "string" ? lastName : null,
  }
  await sql(
    container,
    `with entry as (
       insert into audit_entry (id, actor_id, actor, action, table_name, record_id, old_values, new_values, user_agent)
       values (:id, :actorId, :actor, :action, :table, :recordId, :oldValues, :newValues, :userAgent)
     ), ${STORE_HEADINGS}`,
    {
      ...entry,
      actorId: write.actorId,
      actor: shorten(await nameOf(container, write.actorId)),
      oldValues: entry.oldValues && JSON.stringify(entry.oldValues),
      newValues: entry.newValues && JSON.stringify(entry.newValues),
      userAgent: shorten(write.userAgent),
      headings: await headingsOf(container, [headed]),
    },
  ).catch(unlessRepeated)
}
