import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { currentShop } from "#features/settings"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { readVatRates } from "./rates"
import { vatClassOf } from "./rules/vat-types"

function keepVatTypes(req: MedusaRequest, _res: MedusaResponse, next: MedusaNextFunction): void {
  const { ids } = currentShop()
  if (vatClassOf(paramOf(req, "id"), ids) !== "standard")
    throw invalid("This type sets its products' rate of VAT, so it cannot be deleted.")
  next()
}

/** Without its rate, a product would still show its VAT class and be charged at another. */
async function keepVatRates(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const { zeroRatedTypeId, reducedRateTypeId } = currentShop().ids
  const { standard, overrides } = await readVatRates(req.scope)
  const needed = [standard, overrides.get(zeroRatedTypeId), overrides.get(reducedRateTypeId)]
  const rates = await req.scope
    .resolve(Modules.TAX)
    .listTaxRates({ id: needed.flatMap((rate) => rate?.id ?? []) })
  if (rates.some(({ id, tax_region_id: regionId }) => [id, regionId].includes(paramOf(req, "id"))))
    throw invalid(
      "The shop's VAT classes need this, so it cannot be deleted. To charge no VAT, clear the VAT number under Shop details.",
    )
  next()
}

export const vatGuards: MiddlewareRoute[] = [
  { matcher: "/admin/product-types/:id", methods: ["DELETE"], middlewares: [keepVatTypes] },
  { matcher: "/admin/tax-rates/:id", methods: ["DELETE"], middlewares: [keepVatRates] },
  { matcher: "/admin/tax-regions/:id", methods: ["DELETE"], middlewares: [keepVatRates] },
]
