import { productIndex } from "#features/catalogue"
import { addDeliveryOption, overviewOf, readEveryOption, toDeliveryRow } from "#features/delivery"
import { currentShop } from "#features/settings"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const GET = handle("GET /admin/delivery", async (req) => {
  const { limit, offset } = req.input()
  const options = await readEveryOption(req.scope)
  const onSale = productIndex.all().map(({ card, record }) => ({
    temperature: card.temperature,
    profileId: record.shippingProfileId ?? currentShop().ids.shippingProfileId,
  }))
  return {
    rows: options.slice(offset, offset + limit).map(toDeliveryRow),
    count: options.length,
    ...overviewOf(options, onSale),
  }
})

export const POST = handle("POST /admin/delivery", (req) =>
  addDeliveryOption(req.scope, req.body, askerOf(req)),
)
