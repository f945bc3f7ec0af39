import { createStep, createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { CATALOGUE_MODULE } from "../catalogue/module"

const deleteSearchStep = createStep(
  "delete-missed-search",
  async (words: string, { container }) => {
    await container.resolve(CATALOGUE_MODULE).deleteMissedSearches([words])
  },
)

export const dismissMissedSearchWorkflow = createWorkflow(
  "dismiss-missed-search",
  (input: { words: string }) => {
    return new WorkflowResponse(deleteSearchStep(input.words))
  },
)
