import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { keepGoing } from "#platform/keep-going"

/**
 * Emits the event that Medusa's own workflow would have, for each record written without it. The
 * write stands, so a failure here is only logged.
 */
export function announce(container: MedusaContainer, name: string, ids: string[]): Promise<void> {
  const events = ids.map((id) => ({ name, data: { id } }))
  return keepGoing(container, `announce ${name}`, container.resolve(Modules.EVENT_BUS).emit(events))
}
