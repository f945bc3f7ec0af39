import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import { z } from "zod"
import { ANY_CLASH } from "#contracts/common/edit"
import { withLock } from "./locks"
import { parseOrRefuse, Refusal } from "./refusal"
import type { Asker } from "./requests"
import { sql } from "./sql"
import { digest } from "./tokens"

const KEPT_DAYS = 7
const KEY_REUSED = "This Idempotency-Key has been used to add something else. Send a new one."

const additionSchema = z.looseObject({ formId: z.string().max(100).optional() })

export interface Addition {
  /** Of its ids. */
  prefix: string
  /** Makes the record, so that `find` will know it by `id`. Gives the record's own id. */
  add: (id: string) => Promise<string>
  /** The id of the whole record that `add` made, if it got so far and the record is still there. */
  find: (id: string) => Promise<string | null | undefined>
  /** Saves an edit, when the form that added the record is sent again with other values. */
  edit?: (recordId: string, body: Record<string, unknown>) => Promise<unknown>
}

function nameOf(authorId: string, kind: string, key: string): string {
  return digest(JSON.stringify([authorId, kind, key]))
}

/**
 * Adds one record for one key, and gives its id. The id is stored before the record is made, so
 * a repeat finds the record even after a crash. `body` is kept too, and must hold nothing personal.
 */
export async function addOnce(
  container: MedusaContainer,
  asker: Asker,
  body: unknown,
  { prefix, add, find, edit }: Addition,
): Promise<string> {
  const { formId, ...rest } = parseOrRefuse(additionSchema, body)
  const [key, newId] = [formId || asker.key, generateEntityId(undefined, prefix)]
  if (!key) return add(newId)
  const name = nameOf(asker.authorId, prefix, key)
  const sent = JSON.stringify({ ...rest, base: undefined, choices: undefined })
  const remember = (id: string): Promise<unknown> =>
    sql(
      container,
      `insert into staff_write (key, record_id, sent) values (:name, :id, :sent)
       on conflict (key) do update set record_id = :id, sent = :sent, updated_at = now()`,
      { name, id, sent },
    )

  return withLock(container, `staff-write:${name}`, async () => {
    const [earlier] = await sql<{ id: string; sent: string }>(
      container,
      "select record_id as id, sent from staff_write where key = :name",
      { name },
    )
    const recordId = earlier && (await find(earlier.id))
    if (!recordId) return remember(newId).then(() => add(newId))
    if (sent === earlier.sent) return recordId
    if (!formId || !edit) throw new Refusal({ code: "changed", message: KEY_REUSED })
    const base: unknown = JSON.parse(earlier.sent)
    await edit(recordId, { ...rest, base, choices: { [ANY_CLASH]: "mine" } })
    await remember(earlier.id)
    return recordId
  })
}

/** For a step that adds no record. Ask in the transaction that takes it, so that both or neither are stored. */
export async function isFirstTime(
  container: MedusaContainer,
  { authorId, key }: Asker,
  step: string,
): Promise<boolean> {
  if (!key) return true
  const added = await sql(
    container,
    `insert into staff_write (key, record_id, sent) values (:name, '', '')
     on conflict (key) do nothing returning key`,
    { name: nameOf(authorId, step, key) },
  )
  return added.length > 0
}

export async function forgetOldKeys(container: MedusaContainer): Promise<void> {
  await sql(
    container,
    "delete from staff_write where updated_at < now() - make_interval(days => :days)",
    { days: KEPT_DAYS },
  )
}
