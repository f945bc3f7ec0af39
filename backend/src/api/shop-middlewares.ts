import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { SHOP_KEY_HEADER } from "#contracts/common/refusal"
import { identifyShopper } from "#features/accounts"
import { warnOfAllergens } from "#features/catalogue"
import { environment } from "#platform/environment"
import { isSameSecret } from "#platform/signing"

/** /shop trusts the cart id that it is given, so it answers the storefront and nobody else. */
function storefrontOnly(req: MedusaRequest, res: MedusaResponse, next: MedusaNextFunction): void {
  if (isSameSecret(req.get(SHOP_KEY_HEADER), environment().SHOP_KEY)) next()
  else res.status(401).json({ message: "Unauthorized" })
}

export const shopMiddlewares = [storefrontOnly, identifyShopper, warnOfAllergens]
