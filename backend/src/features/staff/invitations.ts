import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { beforeSuccess } from "#platform/before-success"
import { keepGoing } from "#platform/keep-going"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { sql } from "#platform/sql"
import { callerOf } from "./check-role"
import { dropUnusedLogin } from "./invite"
import { takeRoleAway } from "./roles"

/** Comes before Medusa removes a user, from its own screen or ours. */
async function endRole(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const [actorId, holderId] = [callerOf(req).id, paramOf(req, "id")]
  if (holderId === actorId) throw invalid("You cannot remove yourself. Ask another owner to.")
  await takeRoleAway(req.scope, actorId, holderId)
  next()
}

async function passRoleToNewcomer(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const invitation = await req.scope
    .resolve(Modules.USER)
    .validateInviteToken(String(req.filterableFields.token))
    .catch(() => {
      // Medusa answers 401, which its own page shows as "Server error".
      throw invalid("This invitation has expired. Please ask for it to be sent again.")
    })
  // After a crash just here they have no role, which an owner can see and mend.
  beforeSuccess(res, (reply) =>
    keepGoing(
      req.scope,
      "give a newcomer their role",
      sql(req.scope, "update staff_role set holder_id = :userId where holder_id = :id", {
        id: invitation.id,
        userId: (reply as { user: { id: string } }).user.id,
      }),
    ),
  )
  next()
}

async function inviteeOf(req: MedusaRequest): Promise<string> {
  if (!req.params.id) return (req.validatedBody as { email: string }).email
  return (await req.scope.resolve(Modules.USER).retrieveInvite(paramOf(req, "id"))).email
}

async function startAfresh(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  await dropUnusedLogin(req.scope, await inviteeOf(req))
  next()
}

export const staffInvitationGuards: MiddlewareRoute[] = [
  { matcher: "/admin/users/:id", methods: ["DELETE"], middlewares: [endRole] },
  { matcher: "/admin/invites", methods: ["POST"], middlewares: [startAfresh] },
  { matcher: "/admin/invites/:id/resend", methods: ["POST"], middlewares: [startAfresh] },
  { matcher: "/admin/invites/accept", methods: ["POST"], middlewares: [passRoleToNewcomer] },
]
