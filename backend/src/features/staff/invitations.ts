import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { findStaffLogin } from "#medusa/tables/staff-logins"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"

/** Every member of staff can copy an invitation's link, and one who leaves could come back by it. */
async function expireInvitations(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const users = req.scope.resolve(Modules.USER)
  const open = await users.listInvites({}, { select: ["id"] })
  await users.updateInvites(open.map(({ id }) => ({ id, expires_at: new Date() })))
  next()
}

/** Medusa answers 401, which its own page shows as "Server error". */
async function refuseSpentInvitation(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  await req.scope
    .resolve(Modules.USER)
    .validateInviteToken(String(req.filterableFields.token))
    .catch(() => {
      throw invalid("This invitation has expired. Please ask for it to be sent again.")
    })
  next()
}

async function inviteeOf(req: MedusaRequest): Promise<string> {
  if (!req.params.id) return (req.validatedBody as { email: string }).email
  return (await req.scope.resolve(Modules.USER).retrieveInvite(paramOf(req, "id"))).email
}

/** A failed try at accepting leaves a login behind, and with it only that password would ever do. */
async function dropUnusedLogin(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const login = await findStaffLogin(req.scope, "email", await inviteeOf(req))
  if (!login) return next()
  const auth = req.scope.resolve(Modules.AUTH)
  const { app_metadata: owners } = await auth.retrieveAuthIdentity(login.identityId)
  if (!owners?.user_id && !owners?.customer_id) await auth.deleteAuthIdentities([login.identityId])
  next()
}

export const staffInvitationGuards: MiddlewareRoute[] = [
  { matcher: "/admin/users/:id", methods: ["DELETE"], middlewares: [expireInvitations] },
  { matcher: "/admin/invites", methods: ["POST"], middlewares: [dropUnusedLogin] },
  { matcher: "/admin/invites/:id/resend", methods: ["POST"], middlewares: [dropUnusedLogin] },
  { matcher: "/admin/invites/accept", methods: ["POST"], middlewares: [refuseSpentInvitation] },
]
