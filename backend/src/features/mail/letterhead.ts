import type { MedusaContainer } from "@medusajs/framework/types"
import { environment } from "#platform/environment"
import { LIVE_CATALOGUE } from "../catalogue/live-catalogue"
import type { Letterhead } from "./rules/compose-mail"

export function letterhead(container: MedusaContainer): Letterhead {
  return {
    shop: container.resolve(LIVE_CATALOGUE).shop.settings.details,
    origin: environment().PUBLIC_URL,
  }
}
