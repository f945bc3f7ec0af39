import { editSetting, readSetting, settingNamed } from "#features/settings"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/shop-settings/:name", async (req) => ({
  value: await readSetting(req.scope, settingNamed(req.params.name)),
}))

export const POST = handle("POST /admin/shop-settings/:name", (req) =>
  editSetting(req.scope, settingNamed(req.params.name), req.body),
)
