import { currentShop } from "#features/settings"
import { handle } from "#platform/handle"
import { catchUp } from "#platform/mirrors"

export const GET = handle("GET /admin/vat-registration", async () => {
  await catchUp()
  return { chargesVat: currentShop().settings.details.vatNumber !== "" }
})
