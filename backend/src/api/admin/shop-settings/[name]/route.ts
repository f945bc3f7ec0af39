import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { SettingName } from "#contracts/settings/inputs"
import { settingSchemas } from "#contracts/settings/inputs"
import { notFound, parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { SHOP_MODULE } from "../../../../features/settings/module"
import { DEFAULT_SETTINGS } from "../../../../features/settings/rules/default-settings"
import { saveSetting } from "../../../../features/settings/save-setting"

/** The table also holds the shop's own notes, which have no schema and so cannot be reached. */
function settingNameOf(req: MedusaRequest): SettingName {
  const name = paramOf(req, "name")
  if (!Object.hasOwn(settingSchemas, name)) throw notFound(`There is no setting called "${name}"`)
  return name as SettingName
}

/** A JSON column refuses a NUL or half a surrogate pair, and either can come with pasted text. */
function storable(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body ?? {}), (_key, value: unknown) =>
    typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : value,
  )
}

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const name = settingNameOf(req)
  const stored = await req.scope.resolve(SHOP_MODULE).readSetting(name)
  res.json({ value: stored ?? DEFAULT_SETTINGS[name] })
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const name = settingNameOf(req)
  const data = parseOrRefuse(z.object({ value: settingSchemas[name] }), storable(req.body))
  await saveSetting(req.scope, name, data.value)
  res.json(data)
}
