import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { loginIdOf } from "../lib/requests"
import { sql } from "../lib/sql"
import { endLogin } from "../workflows/account/logins"

interface DashboardSession {
  auth_context?: object
  storefrontLoginId?: string
}

/** Signs the browser in to the dashboard, whose cookie the storefront passes on. */
export async function openDashboardSession(req: MedusaRequest, staffId: string): Promise<void> {
  const [identity] = await sql<{ id: string }>(
    req.scope,
    "select id from auth_identity where app_metadata ->> 'user_id' = :staffId and deleted_at is null",
    { staffId },
  )
  Object.assign(req.session as DashboardSession, {
    storefrontLoginId: loginIdOf(req),
    auth_context: {
      actor_id: staffId,
      actor_type: "user",
      auth_identity_id: identity?.id,
      auth_provider: "emailpass",
      app_metadata: { user_id: staffId },
      user_metadata: {},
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
