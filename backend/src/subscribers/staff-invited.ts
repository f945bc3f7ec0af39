import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { Modules } from "@medusajs/framework/utils"
import { letterhead, queueMail } from "#features/mail"
import { invitationLink, inviteMail, readRole } from "#features/staff"
import { onceOpen } from "#platform/opening"
import { digest } from "#platform/tokens"

async function onInvite({ event, container }: SubscriberArgs<{ id: string }>): Promise<void> {
  const [invite] = await container.resolve(Modules.USER).listInvites({ id: event.data.id })
  if (!invite) return
  const role = await readRole(container, invite.id)
  await queueMail(container, {
    key: `staff-invite:${digest(invite.token)}`,
    to: invite.email,
    message: inviteMail(
      letterhead(),
      invitationLink(invite.token),
      new Date(invite.expires_at),
      role,
    ),
  })
}

export default onceOpen(onInvite)

export const config: SubscriberConfig = { event: ["invite.created", "invite.resent"] }
