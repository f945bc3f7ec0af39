import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { AuditValues } from "#contracts/audit/entry"
import { RECORD_KINDS } from "./audited-records"
import { AUDIT_MODULE } from "./module"
import { actionOf, singular, type Target } from "./rules/action"
import { changes, loggable, shorten } from "./rules/values"

interface Write {
  actorId: string
  userAgent: string
  method: string
  target: Target
  /** The id in the reply, for a request that names no record. */
  repliedId: string | null
  before: AuditValues | null
  request: AuditValues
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

export async function recordWrite(container: MedusaContainer, write: Write): Promise<void> {
  const { target } = write
  const kind = RECORD_KINDS.get(target.resource)
  const recordId = target.recordId ?? write.repliedId
  const after = kind && recordId ? await kind.read(container, recordId) : null
  const [was, is] = valuesOf(write, after)
  const table = kind?.table ?? singular(target.resource)
  await container.resolve(AUDIT_MODULE).createAuditEntries({
    actor_id: write.actorId,
    actor: shorten(await nameOf(container, write.actorId)),
    action: shorten(actionOf(write.method, target, kind?.noun ?? table)),
    table_name: table,
    record_id: recordId && shorten(recordId),
    old_values: loggable(was, !kind?.impersonal),
    new_values: loggable(is, !kind?.impersonal),
    user_agent: shorten(write.userAgent),
  })
}
