import { MedusaError } from "@medusajs/framework/utils"
import { completeCartWorkflow } from "@medusajs/medusa/core-flows"

// Medusa never compares what was paid with the total, and its order would have no ledger.
completeCartWorkflow.hooks.validate(() => {
  throw new MedusaError(
    MedusaError.Types.NOT_ALLOWED,
    "Orders are placed through the shop's checkout.",
  )
})
