import type { MedusaContainer } from "@medusajs/framework/types"
import { type StoredSettings, storedSettingsSchema } from "#contracts/settings/stored"
import { sql } from "#platform/sql"
import { DEFAULT_SETTINGS } from "./rules/default-settings"

/** Every setting, or only the one named, with defaults for the rest. */
export async function readSettings(
  container: MedusaContainer,
  name: string | null = null,
): Promise<StoredSettings> {
  const [row] = await sql<{ stored: object | null }>(
    container,
    "select json_object_agg(id, content -> 'value') as stored from shop_setting where id = coalesce(:name, id)",
    { name },
  )
  return storedSettingsSchema.parse({ ...DEFAULT_SETTINGS, ...row?.stored })
}

/** Read afresh. `currentShop` has the same from memory, a moment later. */
export async function readSetting<Name extends keyof StoredSettings>(
  container: MedusaContainer,
  name: Name,
): Promise<StoredSettings[Name]> {
  return (await readSettings(container, name))[name]
}

export async function writeSetting<Name extends keyof StoredSettings>(
  container: MedusaContainer,
  name: Name,
  value: StoredSettings[Name],
): Promise<void> {
  await sql(
    container,
    `insert into shop_setting (id, content) values (:name, :content)
     on conflict (id) do update set content = excluded.content, updated_at = now()`,
    { name, content: JSON.stringify({ value }) },
  )
}
