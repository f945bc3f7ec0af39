import {
  type AuthContext,
  getAuthContextFromJwtToken,
  type MedusaNextFunction,
  type MedusaRequest,
  type MedusaResponse,
  type MiddlewareRoute,
} from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { beforeSuccess } from "#platform/before-success"
import { Refusal } from "#platform/refusal"
import { checkRole, narrowSearch, noteCaller, requireSignIn } from "./check-role"
import { readKeyRole, readLoginRole, type Standing } from "./read-sign-ins"
import { isForTills } from "./rules/permissions"

interface Holder {
  auth_context?: AuthContext
}

/** Null if it has ended. Medusa believes a token or session until it runs out, whatever has become of its owner. */
async function standingOf(
  container: MedusaContainer,
  signIn: AuthContext,
): Promise<Standing | null> {
  if (signIn.actor_type === "api-key") return readKeyRole(container, signIn.actor_id)
  // A reset link's token names no identity, and opens nothing but its own route.
  if (!signIn.auth_identity_id) return { role: null }
  const login = await readLoginRole(container, signIn.auth_identity_id)
  const hasEnded =
    !login ||
    (Boolean(signIn.actor_id) && signIn.actor_id !== login.userId) ||
    (signIn.user_metadata?.password_stamp ?? null) !== login.passwordStamp ||
    (login.hasSecondStep && !signIn.mfa_enabled)
  return hasEnded ? null : login
}

/** Where Medusa has yet to ask who is calling, an ended sign-in is dropped, so that a new one can be made. */
async function dropEndedSignIns(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const accepted = (req as Holder).auth_context
  if (accepted) {
    const standing = await standingOf(req.scope, accepted)
    if (!standing)
      throw new Refusal({ code: "signed_out", message: "This sign-in or key is no longer valid." })
    if (standing.isTill && !isForTills(req.method, req.baseUrl + req.path))
      throw new Refusal({ code: "forbidden", message: "A till's key can only send sales." })
    noteCaller(req, { id: accepted.actor_id, role: standing.role })
    return next()
  }
  const session = (req.session ?? {}) as Holder
  if (session.auth_context && !(await standingOf(req.scope, session.auth_context)))
    delete session.auth_context
  const { jwtSecret } = req.scope.resolve(ContainerRegistrationKeys.CONFIG_MODULE).projectConfig
    .http
  const token = getAuthContextFromJwtToken(
    req.get("authorization"),
    jwtSecret ?? "",
    ["bearer"],
    ["*"],
  )
  if (token && !(await standingOf(req.scope, token))) delete req.headers.authorization
  next()
}

/** The tab that turns the second step on has just passed it, and has its recovery codes still to fetch. */
function keepEnrollingSession(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  beforeSuccess(res, async () => {
    const signIn = (req.session as Holder | undefined)?.auth_context
    const passed = { mfa_enabled: true, mfa_challenge_completed_at: new Date().toISOString() }
    if (signIn) Object.assign(signIn, passed)
  })
  next()
}

export const staffSignInGuards: MiddlewareRoute[] = [
  { matcher: "/admin", middlewares: [requireSignIn, dropEndedSignIns, checkRole] },
  { matcher: "/admin/search", methods: ["GET"], middlewares: [narrowSearch] },
  { matcher: "/auth", middlewares: [dropEndedSignIns] },
  {
    matcher: "/auth/mfa/factors/:id/verify",
    methods: ["POST"],
    middlewares: [keepEnrollingSession],
  },
]
