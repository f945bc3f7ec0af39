import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { findStaffLogin, staffSpelling } from "#medusa/tables/staff-logins"

type Spelling = (container: MedusaContainer, typed: string) => Promise<string>

const loginSpelling: Spelling = async (container, typed) =>
  (await findStaffLogin(container, "email", typed))?.email ?? staffSpelling(container, typed)

function respelling(spell: Spelling): MiddlewareRoute["middlewares"] {
  return [
    async (req: MedusaRequest, _res: MedusaResponse, next: MedusaNextFunction): Promise<void> => {
      const body = (req.body ?? {}) as Record<string, unknown>
      for (const field of ["email", "identifier"]) {
        const typed = body[field]
        if (typeof typed === "string")
          body[field] = await spell(req.scope, typed.replaceAll("\0", "").trim())
      }
      next()
    },
  ]
}

/** Medusa compares addresses exactly, so each one typed is first put as it is stored. */
export const staffAddressGuards: MiddlewareRoute[] = [
  { matcher: "/auth", middlewares: respelling(loginSpelling) },
  { matcher: "/admin/invites", middlewares: respelling(staffSpelling) },
]
