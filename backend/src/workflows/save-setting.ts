import { createStep, createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import type { SettingName } from "../contracts/settings"
import { withLock } from "../lib/locks"
import { SHOP_MODULE } from "../modules/shop"

interface Setting {
  name: SettingName
  value: unknown
}

// The lock is for a setting's first save, which two requests could both take for an insert.
const writeSettingStep = createStep("write-setting", ({ name, value }: Setting, { container }) =>
  withLock(container, `setting:${name}`, () =>
    container.resolve(SHOP_MODULE).writeSetting(name, value),
  ),
)

export const saveSettingWorkflow = createWorkflow("save-setting", (input: Setting) => {
  return new WorkflowResponse(writeSettingStep(input))
})
