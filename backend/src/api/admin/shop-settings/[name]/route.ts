import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { SettingName } from "#contracts/settings/inputs"
import { settingSchemas } from "#contracts/settings/inputs"
import { DEFAULT_SETTINGS, saveSetting, SHOP_MODULE, storable } from "#features/settings"
import { notFound, parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

/** The table also holds the shop's own notes, which have no schema and so cannot be reached. */
function settingNameOf(req: MedusaRequest): SettingName {
  const name = paramOf(req, "name")
  if (!Object.hasOwn(settingSchemas, name)) throw notFound(`There is no setting called "${name}"`)
  return name as SettingName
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
