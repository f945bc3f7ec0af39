import type { MedusaContainer } from "@medusajs/framework/types"
import { environment } from "../environment"
import { clearOldMail } from "../workflows/mail/clear-old-mail"
import { nudgeSender } from "../workflows/mail/sender"

/** Picks up retries, and whatever a stopped process left unsent. */
export default async function sendMail(container: MedusaContainer): Promise<void> {
  nudgeSender(container)
  await clearOldMail(container)
}

export const config = {
  name: "send-mail",
  schedule: { interval: environment().SWEEP_SECONDS * 1000, concurrency: "forbid" },
}
