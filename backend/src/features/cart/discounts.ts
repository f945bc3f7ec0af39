import type { ComputeActionContext, MedusaContainer } from "@medusajs/framework/types"
import { MathBN, Modules } from "@medusajs/framework/utils"
import { LRUCache } from "lru-cache"
import type { ShopIds } from "#contracts/settings/stored"
import { asPromoted, mayMeet, type PromotableProduct } from "#features/catalogue"
import type { DeliveryOption } from "#features/delivery"
import { goodsPence } from "#features/vat"
import { ByUnitPrice } from "#medusa/by-unit-price"
import type { RunningPromotion } from "#medusa/tables/promotions"
import { mirror } from "#platform/mirrors"
import type { Buyer } from "./buyer"
import { fingerprint } from "./rules/fingerprint"
import { type Discount, type PricedLine, toTaxedLine } from "./rules/priced-line"

export interface DiscountBasis {
  ids: ShopIds
  buyer: Buyer
  lines: PricedLine[]
  promotions: RunningPromotion[]
}

// Medusa refuses to weigh a once-per-customer budget with nobody to weigh it for.
const NOBODY_YET = "nobody"

type DiscountsByTarget = Map<string, Discount[]>

// Medusa reads every promotion afresh for each answer. Any change to one empties this.
const answers = mirror(["shop"], () =>
  Promise.resolve(new LRUCache<string, DiscountsByTarget>({ max: 5000 })),
)

/** Without the rest of its record, which every page would copy for every line. */
function productOf({ entry }: PricedLine): PromotableProduct {
  const { id, categoryIds, tags, typeId, collectionId, discountable } = entry.record
  return asPromoted({ id, categoryIds, tags, typeId, collectionId, discountable })
}

/**
 * Every amount is given with VAT in it. Promotions then act on shelf prices whatever their own
 * tax setting, so "£5 off" always takes £5 off the total.
 */
function contextFor(
  { ids, buyer, lines }: DiscountBasis,
  charged: PricedLine[] = lines,
): ComputeActionContext {
  const taxed = lines.map(toTaxedLine)
  const beforeDiscounts = goodsPence(taxed.map((line) => ({ ...line, discount: 0 }))) / 100
  const customer = buyer.customer ?? { id: NOBODY_YET, groups: [] }
  return {
    currency_code: "gbp",
    email: buyer.details.email.toLowerCase() || NOBODY_YET,
    customer_id: customer.id,
    customer,
    region: { id: ids.regionId },
    region_id: ids.regionId,
    sales_channel_id: ids.salesChannelId,
    shipping_address: { country_code: "gb" },
    ...Object.fromEntries(
      ["subtotal", "item_subtotal", "original_item_subtotal", "original_item_total"].map((name) => [
        name,
        beforeDiscounts,
      ]),
    ),
    item_total: goodsPence(taxed) / 100,
    total: goodsPence(taxed) / 100,
    shipping_methods: [],
    items: charged.map((line) => {
      const record = productOf(line)
      const { gross } = toTaxedLine(line)
      return {
        id: line.pack.id,
        variant_id: line.variant.id,
        product_id: record.id,
        quantity: line.quantity,
        subtotal: gross,
        original_total: gross,
        is_discountable: record.discountable,
        product: {
          id: record.id,
          type_id: record.typeId ?? undefined,
          collection_id: record.collectionId ?? undefined,
          tags: record.tags,
          categories: record.categoryIds.map((id) => ({ id })),
        },
      }
    }),
  }
}

/** Asks Medusa's promotion module, and gives the discounts by the pack or option they fall on. */
async function compute(
  container: MedusaContainer,
  promotions: RunningPromotion[],
  context: ComputeActionContext,
): Promise<DiscountsByTarget> {
  const discounts: DiscountsByTarget = new Map()
  if (promotions.length === 0) return discounts
  const known = answers()
  const question = fingerprint([
    promotions,
    promotions.some(({ conditional }) => conditional)
      ? context
      : [context.items, context.shipping_methods],
  ])
  const answer = known.get(question)
  if (answer) return answer

  const actions = await container.resolve(Modules.PROMOTION).computeActions(
    promotions.map(({ code }) => code),
    { ...context, items: ByUnitPrice.from(context.items ?? []) },
    { prevent_auto_promotions: true },
  )
  for (const action of actions) {
    if (action.action !== "addItemAdjustment" && action.action !== "addShippingMethodAdjustment")
      continue
    const promotion = promotions.find(({ code }) => code === action.code)
    if (!promotion) continue
    const target = "item_id" in action ? action.item_id : action.shipping_method_id
    const pounds = MathBN.convert(action.amount).toNumber()
    const discount = { promotionId: promotion.id, code: promotion.code, pounds }
    discounts.set(target, [...(discounts.get(target) ?? []), discount])
  }
  known.set(question, discounts)
  return discounts
}

function mayConcern(
  { targetRules, buyRules }: RunningPromotion,
  product: PromotableProduct,
): boolean {
  // Medusa's buy-get promotions do not look at this themselves.
  if (!product.discountable) return false
  return mayMeet(product, targetRules) || (buyRules !== null && mayMeet(product, buyRules))
}

/** The basis earns the discounts, at shelf prices. They come off `charged`, which differs on an export. */
export async function discountGoods(
  container: MedusaContainer,
  basis: DiscountBasis,
  charged: PricedLine[],
): Promise<PricedLine[]> {
  const goods = charged.map((line) => ({ line, product: productOf(line) }))
  const promotions = basis.promotions.filter(
    (promotion) =>
      !promotion.forDelivery && goods.some(({ product }) => mayConcern(promotion, product)),
  )
  // Only these are asked about, so that adding anything else leaves the question as it was.
  const concerned = goods
    .filter(({ product }) => promotions.some((promotion) => mayConcern(promotion, product)))
    .map(({ line }) => line)
  const discounts = await compute(container, promotions, contextFor(basis, concerned))
  return charged.map((line) => ({ ...line, discounts: discounts.get(line.pack.id) ?? [] }))
}

export async function discountDelivery(
  container: MedusaContainer,
  basis: DiscountBasis,
  option: DeliveryOption,
  pence: number,
): Promise<Discount[]> {
  const promotions = basis.promotions.filter(({ forDelivery }) => forDelivery && pence > 0)
  const method = {
    id: option.id,
    shipping_option_id: option.id,
    shipping_option: { shipping_option_type_id: option.typeId ?? undefined },
    subtotal: pence / 100,
    original_total: pence / 100,
  }
  const discounts = await compute(container, promotions, {
    ...contextFor(basis),
    shipping_methods: [method],
  })
  return discounts.get(option.id) ?? []
}
