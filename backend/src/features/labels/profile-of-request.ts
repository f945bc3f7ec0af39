import type { MedusaRequest } from "@medusajs/framework/http"
import {
  type AllergenProfile,
  PROFILE_HEADER,
  readProfile,
} from "#contracts/labels/allergen-profile"

export function profileOf(req: MedusaRequest): AllergenProfile {
  return readProfile(req.get(PROFILE_HEADER))
}
