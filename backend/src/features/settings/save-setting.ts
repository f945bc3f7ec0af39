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

/** A JSON column refuses a NUL or half a surrogate pair, and either can come with pasted text. */
export function storable(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body ?? {}), (_key, value: unknown) =>
    typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : value,
  )
}
