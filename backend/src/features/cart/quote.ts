import { createHash } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { AppliedCode, CartView } from "#contracts/cart/cart"
import type { StoredCart } from "#contracts/cart/stored-cart"
import { channelIslandAt } from "#contracts/delivery/postcode"
import { pointsEarned } from "#features/accounts"
import {
  bulkNotes,
  memberPrices,
  multiBuys,
  pricedGroupsOf,
  productIndex,
  readGroupPrices,
  readPackPrices,
} from "#features/catalogue"
import { areaOf, deliveryOptions, hasSpecialAreas } from "#features/delivery"
import { currentShop } from "#features/settings"
import { breakDown, goodsPence, vatRateOf, vatRates } from "#features/vat"
import { readPromotions, type RunningPromotion } from "#medusa/tables/promotions"
import { catchUp } from "#platform/mirrors"
import { readBuyer } from "./buyer"
import {
  chosenDelivery,
  deliveryPence,
  type DeliveryQuote,
  quoteDelivery,
  type ShopTerms,
} from "./delivery-quotes"
import { discountGoods } from "./discounts"
import { parcelFor } from "./rules/parcel"
import { spendablePoints, withPointsOff } from "./rules/points"
import { forExport, type PricedLine, toCartLine, toTaxedLine } from "./rules/priced-line"
import { type BuyableLine, reviewLines } from "./rules/review-lines"

export interface Quote {
  view: CartView
  lines: PricedLine[]
  delivery: DeliveryQuote | null
  /** What its VAT is charged under, or "". */
  vatNumber: string
}

/** Lines after codes and reward points, with the points that they could take and did. */
interface DiscountedGoods {
  lines: PricedLine[]
  /** What delivery thresholds are measured on: spending points never costs a shopper free delivery. */
  beforePoints: PricedLine[]
  spendable: number
  spent: number
}

export function fingerprint(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 22)
}

/** The index knows the price of one. More than one may earn a price for the quantity. */
async function priceLines(
  container: MedusaContainer,
  shop: ShopTerms,
  lines: BuyableLine[],
  groupIds: string[],
): Promise<PricedLine[]> {
  const quantities = new Set(
    lines.map(({ quantity }) => quantity).filter((quantity) => quantity > 1),
  )
  const tiers = await Promise.all(
    [...quantities].map(async (quantity) => {
      const sets = lines
        .filter((line) => line.quantity === quantity)
        .map(({ variant }) => variant.priceSetId)
      const [anyone, byGroup] = await Promise.all([
        readPackPrices(container, shop.ids.regionId, sets, quantity),
        readGroupPrices(container, shop.ids.regionId, sets, quantity, groupIds),
      ])
      return [...anyone].map(
        ([id, prices]) => [id, memberPrices(prices, byGroup.get(id), groupIds)] as const,
      )
    }),
  )
  const prices = new Map(tiers.flat())
  return lines.map((line) => {
    const { price } = prices.get(line.variant.priceSetId) ?? line.variant
    // Not the index's rate, which lags while a change of VAT number is reaching every product.
    return { ...line, price, vat: vatRateOf(line.entry.record, shop.vat), discounts: [] }
  })
}

function effectOf(
  promotion: RunningPromotion | undefined,
  lines: PricedLine[],
  delivery: DeliveryQuote | null,
  surchargePence: number,
): AppliedCode["effect"] {
  const unwaivablePence = delivery?.choice.collection ? 0 : surchargePence
  if (promotion?.forDelivery && delivery?.choice.chargePence === unwaivablePence)
    return "freeDelivery"
  const discounts = [...lines.flatMap((line) => line.discounts), ...(delivery?.discounts ?? [])]
  return discounts.some(({ promotionId }) => promotionId === promotion?.id) ? "discount" : "none"
}

/** Prices a cart as the shop stands at this moment. It writes nothing. */
export async function quoteCart(container: MedusaContainer, cart: StoredCart): Promise<Quote> {
  const [promotions, buyer] = await Promise.all([
    readPromotions(container, cart.choices.codes),
    readBuyer(container, cart),
    catchUp(),
  ])
  // Taken at one instant, since any of them can change while the quote is worked out.
  const shop = { ...currentShop(), vat: vatRates(), delivery: deliveryOptions() }
  const { details, addresses } = buyer
  const groupIds = pricedGroupsOf(buyer.customer)
  const { buyable, notices } = reviewLines(cart.lines, productIndex.forGroups(groupIds))

  const { vatNumber } = shop.settings.details
  const rule = shop.settings.points

  const undiscounted = await priceLines(container, shop, buyable, groupIds)
  const basis = { ids: shop.ids, buyer, promotions, lines: undiscounted }
  const applyDiscounts = async (charged: PricedLine[]): Promise<DiscountedGoods> => {
    const discounted = await discountGoods(container, basis, charged)
    const spendable = spendablePoints(buyer.pointsBalance ?? 0, discounted, rule)
    const spent = cart.choices.usePoints ? spendable : 0
    return {
      spendable,
      spent,
      beforePoints: discounted,
      lines: withPointsOff(discounted, spent * rule.worthPence),
    }
  }
  const onShelf = await applyDiscounts(undiscounted)

  const listedArea = areaOf(details.postcode, shop.settings.areas)
  const isExport =
    vatNumber !== "" && listedArea?.surchargePence !== null && !!channelIslandAt(details.postcode)
  const surchargePence = deliveryPence(listedArea?.surchargePence ?? 0, onShelf.lines, isExport)
  const area = listedArea?.surchargePence ? { ...listedArea, surchargePence } : listedArea
  const deliveries = onShelf.lines.length
    ? await quoteDelivery(
        container,
        shop,
        { ...basis, lines: onShelf.beforePoints },
        { surchargePence, isExport },
      )
    : []
  const delivery = chosenDelivery(deliveries, cart.choices.deliveryId)
  const { lines, spendable, spent } = delivery?.isExport
    ? await applyDiscounts(undiscounted.map(forExport))
    : onShelf

  const taxed = lines.map(toTaxedLine)
  const breakdown = breakDown(taxed, delivery?.choice.chargePence ?? 0)
  if (!vatNumber) breakdown.untaxed = "unregistered"
  if (delivery?.isExport) breakdown.untaxed = "export"
  const shown = lines.map(toCartLine)
  const deliveryId = delivery?.option.id ?? null
  const goods = shown.map(({ packId, quantity, totalPence }) => [packId, quantity, totalPence])
  return {
    lines,
    delivery,
    vatNumber,
    view: {
      lines: shown,
      notices,
      deliveryChoices: deliveries.map(({ choice }) => choice),
      deliveryId,
      codes: cart.choices.codes.map((code) => ({
        code,
        effect: effectOf(
          promotions.find((promotion) => promotion.code === code),
          lines,
          delivery,
          surchargePence,
        ),
      })),
      goodsPence: goodsPence(onShelf.beforePoints.map(toTaxedLine)),
      breakdown,
      area,
      hasSpecialAreas: hasSpecialAreas(shop.settings.areas),
      parcel: parcelFor(lines),
      bulkNotes: bulkNotes(multiBuys()),
      details,
      addresses,
      points: {
        earned: pointsEarned(goodsPence(taxed), rule),
        spendable,
        spendablePence: spendable * rule.worthPence,
        spent,
      },
      quoteId: fingerprint([goods, deliveryId, spent, breakdown.totalPence, vatNumber]),
    },
  }
}
