import { model } from "@medusajs/framework/utils"
import { ROLE_NAMES } from "#contracts/staff/roles"

/** Apart from Medusa's user, whose metadata its holder can write. With no row there is no role. */
export const StaffRole = model.define("staff_role", {
  /** A user, an invitation, or a secret key from before there were roles that has no maker. */
  holder_id: model.text().primaryKey(),
  role: model.enum([...ROLE_NAMES]),
})
