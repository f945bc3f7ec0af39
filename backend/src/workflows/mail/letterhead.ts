import type { MedusaContainer } from "@medusajs/framework/types"
import type { Letterhead } from "../../domain/mail/compose-mail"
import { environment } from "../../environment"
import { LIVE_CATALOGUE } from "../../search/live-catalogue"

export function letterhead(container: MedusaContainer): Letterhead {
  return {
    shop: container.resolve(LIVE_CATALOGUE).shop.settings.details,
    origin: environment().PUBLIC_URL,
  }
}
