import { createStep, createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import type { SettingName } from "#contracts/settings/inputs"
import { withLock } from "#platform/locks"
import { SHOP_MODULE } from "./module"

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
