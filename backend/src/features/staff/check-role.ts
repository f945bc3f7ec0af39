import {
  type AuthenticatedMedusaRequest,
  authenticate,
  type MedusaNextFunction,
  type MedusaRequest,
  type MedusaResponse,
} from "@medusajs/framework/http"
import type { Caller } from "#contracts/staff/people"
import { type Duty, hasDuty, type Role, ROLES } from "#contracts/staff/roles"
import { Refusal } from "#platform/refusal"
import { isOpenRoute, mayCall } from "./rules/permissions"

const OWNERS_SEARCHES = ["user", "publishable_api_key", "secret_api_key"]

const callers = new WeakMap<object, Caller>()
const authenticateStaff = authenticate("user", ["bearer", "session", "api-key"])

export function noteCaller(req: MedusaRequest, caller: Caller): void {
  callers.set(req, caller)
}

/** Who sent a request under /admin, with their role as it is now. */
export function callerOf(req: MedusaRequest): Caller {
  return callers.get(req) ?? { id: "", role: null }
}

export function callerHas(req: MedusaRequest, duty: Duty): boolean {
  return hasDuty(callerOf(req).role, duty)
}

export function notForRole(role: Role | null): Refusal {
  const message = role
    ? `The ${ROLES[role].label} role does not allow this. Ask an owner if you need it.`
    : "You have no role yet. Ask an owner to give you one, under Settings → Staff."
  return new Refusal({ code: "forbidden", message })
}

/** Medusa lets any route opt out of signing in. Here, only those that are listed as open may. */
export function requireSignIn(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): unknown {
  const { auth_context: signIn } = req as Partial<AuthenticatedMedusaRequest>
  if (signIn || isOpenRoute(req.method, req.baseUrl + req.path)) return next()
  // Returned, so that Medusa sees it fail.
  return authenticateStaff(req, res, next)
}

/** The one check that every request under /admin passes, whoever's route it is. */
export function checkRole(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  const [caller, path] = [callerOf(req), req.baseUrl + req.path]
  if (!mayCall(caller, req.method, path) && !isOpenRoute(req.method, path))
    throw notForRole(caller.role)
  // With it, Medusa follows links from the record that was asked for to any other.
  if (!hasDuty(caller.role, "managing")) delete req.query.fields
  next()
}

/** Medusa's search looks through staff and keys along with everything else. */
export function narrowSearch(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  if (callerHas(req, "owning")) return next()
  const json = res.json.bind(res)
  res.json = (body) => {
    const reply = body as { results?: { entity: string }[] }
    const results = reply.results?.filter(({ entity }) => !OWNERS_SEARCHES.includes(entity))
    return json({ ...reply, results })
  }
  next()
}
