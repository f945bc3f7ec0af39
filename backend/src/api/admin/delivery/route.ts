import { productIndex } from "#features/catalogue"
import { addDeliveryOption, overviewOf, readDeliveryRows } from "#features/delivery"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const GET = handle("GET /admin/delivery", async (req) => {
  const { limit, offset } = req.input()
  const rows = await readDeliveryRows(req.scope)
  const onSale = productIndex.all().map(({ card }) => card.temperature)
  return {
    rows: rows.slice(offset, offset + limit),
    count: rows.length,
    ...overviewOf(rows, onSale),
  }
})

export const POST = handle("POST /admin/delivery", (req) =>
  addDeliveryOption(req.scope, req.body, askerOf(req)),
)
