import type { MedusaContainer } from "@medusajs/framework/types"
import type { ShopDetails } from "#contracts/settings/shop"
import { DEFAULT_SETTINGS, SHOP_MODULE } from "#features/settings"
import { environment } from "#platform/environment"
import type { Mailbox } from "./rules/headers"
import { senderOf } from "./rules/headers"

/** Read at each attempt, so that correcting the sender also mends the mail that is waiting. */
export async function readSender(
  container: MedusaContainer,
): Promise<{ from: Mailbox; replyTo: string | undefined }> {
  const { PUBLIC_URL, MAIL_FROM } = environment()
  const stored = await container.resolve(SHOP_MODULE).readSetting<ShopDetails>("details")
  const shop = stored ?? DEFAULT_SETTINGS.details
  return { from: senderOf(shop, PUBLIC_URL, MAIL_FROM), replyTo: shop.supportEmail || undefined }
}
