import type { MedusaContainer } from "@medusajs/framework/types"
import { readSetting } from "#features/settings"
import { environment } from "#platform/environment"
import { type Mailbox, senderOf } from "./rules/headers"

/** Read at each attempt, so that correcting the sender also mends the mail that is waiting. */
export async function readSender(
  container: MedusaContainer,
): Promise<{ from: Mailbox; replyTo: string | undefined }> {
  const { PUBLIC_URL, MAIL_FROM } = environment()
  const shop = await readSetting(container, "details")

  return { from: senderOf(shop, PUBLIC_URL, MAIL_FROM), replyTo: shop.supportEmail || undefined }
}
