import type { MedusaContainer } from "@medusajs/framework/types"
import type { SettingName } from "#contracts/settings/inputs"
import { withLock } from "#platform/locks"
import { SHOP_MODULE } from "./module"

export function saveSetting(
  container: MedusaContainer,
  name: SettingName,
  value: unknown,
): Promise<void> {
  // The lock is for a setting's first save, which two requests could both take for an insert.
  return withLock(container, `setting:${name}`, () =>
    container.resolve(SHOP_MODULE).writeSetting(name, value),
  )
}
