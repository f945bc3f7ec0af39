import type { Role } from "#contracts/staff/roles"
import { Admin, admin } from "./admin"
import { call, newAddress, shop, succeeding, unique } from "./shop"

const PASSWORD = "a colleague's password"

/** Has the owner's ways of calling /admin. In a browser: `signInAsAdmin(page, path, staff.login)`. */
class Colleague extends Admin {
  constructor(
    readonly id: string,
    readonly login: { email: string; password: string },
    token: string,
  ) {
    super()
    this.token = Promise.resolve(token)
  }
}

/** Does what Medusa's invitation page does. */
export async function acceptInvitation(email: string, token: string, name = "Test") {
  const login = { email, password: PASSWORD }
  const ask = (route: string, body: object, headers = {}) =>
    succeeding(call(`${shop.url}/${route}`, { "x-forwarded-for": newAddress(), ...headers }, body))
  const registered = await ask("auth/user/emailpass/register", login)
  const bearer = { authorization: `Bearer ${registered.token}` }
  const person = { email, first_name: name, last_name: "Colleague" }
  const { user } = await ask(`admin/invites/accept?token=${token}`, person, bearer)
  // Signing in would hash the password a second time.
  return new Colleague(user.id, login, (await ask("auth/token/refresh", {}, bearer)).token)
}

/** A new member of staff, invited and signed in. */
export async function staffWith(role: Role, name?: string) {
  const email = `${unique(`${role}-`)}@example.com`
  const { link } = await admin.post("staff-invitations", { email, role })
  return acceptInvitation(email, new URL(link).searchParams.get("token")!, name)
}
