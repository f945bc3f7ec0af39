import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { letterhead, queueMail } from "#features/mail"
import { staffResetMail } from "#features/staff"
import { findStaffLogin } from "#medusa/tables/staff-logins"
import { onceOpen } from "#platform/opening"
import { digest } from "#platform/tokens"

async function onPasswordReset({
  event: { data },
  container,
}: SubscriberArgs<{ entity_id: string; actor_type: string; token: string }>): Promise<void> {
  if (data.actor_type !== "user") return
  // Anyone can register a password for any address, which makes nobody staff.
  const login = await findStaffLogin(container, "email", data.entity_id)
  if (!login?.userId) return
  const head = letterhead()
  await queueMail(container, {
    key: `staff-reset:${digest(data.token)}`,
    to: login.email,
    message: staffResetMail(head, `${head.origin}/app/reset-password?token=${data.token}`),
  })
}

export default onceOpen(onPasswordReset)

export const config: SubscriberConfig = { event: "auth.password_reset" }
