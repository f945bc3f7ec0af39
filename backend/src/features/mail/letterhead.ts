import type { MedusaContainer } from "@medusajs/framework/types"
import { environment } from "#platform/environment"
import { currentShop } from "../settings/current-shop"
import type { Letterhead } from "./rules/compose-mail"

export function letterhead(container: MedusaContainer): Letterhead {
  return {
    shop: currentShop().settings.details,
    origin: environment().PUBLIC_URL,
  }
}
