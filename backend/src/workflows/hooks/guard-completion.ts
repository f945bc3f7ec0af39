import { MedusaError } from "@medusajs/framework/utils"
import { completeCartWorkflow } from "@medusajs/medusa/core-flows"
import { CHECKOUT_MODULE } from "#features/checkout"

// Medusa never compares what was paid with the total, so only a checkout's frozen cart may complete.
completeCartWorkflow.hooks.validate(async ({ input }, { container }) => {
  const checkouts = container.resolve(CHECKOUT_MODULE)
  const [checkout] = await checkouts.listCheckouts({ order_cart_id: input.id, status: "placing" })
  if (!checkout) {
    throw new MedusaError(
      MedusaError.Types.NOT_ALLOWED,
      "Orders are placed through the shop's checkout.",
    )
  }
})
