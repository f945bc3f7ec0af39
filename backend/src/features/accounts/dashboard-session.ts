import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { findStaffLogin } from "#medusa/tables/staff-logins"
import { loginIdOf } from "./identify-shopper"
import { endLogin } from "./logins"

interface DashboardSession {
  auth_context?: object
  storefrontLoginId?: string
}

/** Signs the browser in to the dashboard, whose cookie the storefront passes on. */
export async function openDashboardSession(req: MedusaRequest, staffId: string): Promise<void> {
  const login = await findStaffLogin(req.scope, "userId", staffId)
  Object.assign(req.session as DashboardSession, {
    storefrontLoginId: loginIdOf(req),
    auth_context: {
      actor_id: staffId,
      actor_type: "user",
      auth_identity_id: login?.identityId,
      auth_provider: "emailpass",
      app_metadata: { user_id: staffId },
      user_metadata: { password_stamp: login?.passwordStamp },
    },
  })
}

/** Without this, /admin would sign the browser straight back in after the dashboard's Log out. */
export async function endStorefrontLoginToo(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const { storefrontLoginId } = (req.session ?? {}) as DashboardSession
  if (storefrontLoginId) await endLogin(req.scope, storefrontLoginId)
  next()
}
