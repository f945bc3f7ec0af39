import type { MedusaContainer } from "@medusajs/framework/types"
import { InviteWorkflowEvents, Modules } from "@medusajs/framework/utils"
import type { Invitation } from "#contracts/staff/people"
import type { InvitationInput } from "#contracts/staff/routes"
import { findStaffLogin, staffSpelling } from "#medusa/tables/staff-logins"
import { inTransaction } from "#medusa/transaction"
import { notFound, wrongField } from "#platform/refusal"
import { readInvitations } from "./read-staff"
import { asOwner, writeRole } from "./roles"

/** A failed try at accepting leaves a login behind, and with it only that password would ever do. */
export async function dropUnusedLogin(container: MedusaContainer, email: string): Promise<void> {
  const login = await findStaffLogin(container, "email", email)
  if (!login) return
  const auth = container.resolve(Modules.AUTH)
  const { app_metadata: owners } = await auth.retrieveAuthIdentity(login.identityId)
  if (!owners?.user_id && !owners?.customer_id) await auth.deleteAuthIdentities([login.identityId])
}

async function findInvitation(
  container: MedusaContainer,
  email: string,
): Promise<Invitation | undefined> {
  return (await readInvitations(container)).find((invitation) => invitation.email === email)
}

/** An address that is already invited takes the new role, and is written to only if its link has expired. */
export function invite(
  container: MedusaContainer,
  actorId: string,
  { email: typed, role }: InvitationInput,
): Promise<Invitation> {
  return asOwner(container, actorId, async () => {
    const email = await staffSpelling(container, typed)
    const [member] = await container.resolve(Modules.USER).listUsers({ email })
    if (member) throw wrongField("email", `${email} is already on the staff`)
    const earlier = await findInvitation(container, email)
    if (!earlier?.link) await dropUnusedLogin(container, email)

    await inTransaction(container, async (transaction) => {
      const { id } =
        earlier ??
        (await transaction.call(Modules.USER, (users, context) =>
          users.createInvites({ email }, context),
        ))
      await writeRole(transaction.container, id, role)
      if (!earlier) transaction.emit(InviteWorkflowEvents.CREATED, { id })
      else if (!earlier.link) {
        await transaction.call(Modules.USER, (users, context) =>
          users.refreshInviteTokens([id], context),
        )
        transaction.emit(InviteWorkflowEvents.RESENT, { id })
      }
    })
    const invitation = await findInvitation(container, email)
    if (!invitation) throw notFound("This invitation has just been accepted or withdrawn.")
    return invitation
  })
}
