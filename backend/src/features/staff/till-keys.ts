import type { MedusaContainer } from "@medusajs/framework/types"
import { createApiKeysWorkflow } from "@medusajs/medusa/core-flows"
import { sql } from "#platform/sql"

/** The token is shown only once the key is limited, so a crash in between leaves a key that nobody holds. */
export async function makeTillKey(
  container: MedusaContainer,
  title: string,
  makerId: string,
): Promise<{ id: string; token: string }> {
  const { result } = await createApiKeysWorkflow(container).run({
    input: { api_keys: [{ title, type: "secret", created_by: makerId }] },
  })
  const [key] = result
  if (!key) throw new Error("Medusa made no key")
  await sql(container, "insert into till_key (key_id) values (:id)", { id: key.id })
  return { id: key.id, token: key.token }
}
