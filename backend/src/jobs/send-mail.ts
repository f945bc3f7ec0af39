import type { MedusaContainer } from "@medusajs/framework/types"
import { onceOpen } from "../lib/opening"
import { everySweep } from "../lib/sweeps"
import { clearOldMail } from "../workflows/mail/clear-old-mail"
import { nudgeSender } from "../workflows/mail/sender"

/** Picks up retries, and whatever a stopped process left unsent. */
async function sendMail(container: MedusaContainer): Promise<void> {
  nudgeSender(container)
  await clearOldMail(container)
}

export default onceOpen(sendMail)

export const config = everySweep("send-mail")
