import { createStep, createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { SHOP_MODULE } from "../modules/shop"

const deleteSubscriberStep = createStep("delete-subscriber", async (id: string, { container }) => {
  await container.resolve(SHOP_MODULE).deleteNewsletterSubscribers([id])
})

/** Erases the row rather than marking it deleted: consent was the only reason to hold the address. */
export const removeSubscriberWorkflow = createWorkflow(
  "remove-subscriber",
  (input: { id: string }) => {
    return new WorkflowResponse(deleteSubscriberStep(input.id))
  },
)
