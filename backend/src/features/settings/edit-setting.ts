import type { MedusaContainer } from "@medusajs/framework/types"
import { z } from "zod"
import { type Setting, type SettingName, settingSchemas } from "#contracts/settings/inputs"
import { notFound, parseOrRefuse } from "#platform/refusal"
import { writeSetting } from "./stored-settings"

/** The table also holds the shop's own notes, which staff cannot reach. */
export function settingNamed(name: string): SettingName {
  if (!Object.hasOwn(settingSchemas, name)) throw notFound(`There is no setting called "${name}"`)
  return name as SettingName
}

export async function editSetting(
  container: MedusaContainer,
  name: SettingName,
  body: unknown,
): Promise<Setting> {
  const setting = parseOrRefuse(z.object({ value: settingSchemas[name] }), storable(body))
  await writeSetting(container, name, setting.value)
  return setting
}

/** A JSON column refuses a NUL or half a surrogate pair, and either can come with pasted text. */
function storable(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body ?? {}), (_key, value: unknown) =>
    typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : value,
  )
}
