import { createHash } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { AppliedCode, CartView } from "../contracts/cart"
import { pointsEarned, spendablePoints, withPointsOff } from "../domain/cart/points"
import type { PricedLine } from "../domain/cart/priced-line"
import { toCartLine, toTaxedLine } from "../domain/cart/priced-line"
import type { BuyableLine } from "../domain/cart/review-lines"
import { reviewLines } from "../domain/cart/review-lines"
import type { StoredCart } from "../domain/cart/stored-cart"
import { bulkNotes } from "../domain/catalogue/multi-buy"
import { areaOf } from "../domain/delivery/areas"
import { parcelFor } from "../domain/delivery/parcel"
import { breakDown, goodsPence } from "../domain/money/breakdown"
import { LIVE_CATALOGUE } from "../search/live-catalogue"
import { readBuyer } from "./buyer"
import type { DeliveryQuote } from "./delivery-quotes"
import { chosenDelivery, quoteDelivery } from "./delivery-quotes"
import { discountGoods } from "./discounts"
import { readPackPrices } from "./pack-prices"
import type { RunningPromotion } from "./promotions"
import { readPromotions } from "./promotions"

export interface Quote {
  view: CartView
  lines: PricedLine[]
  delivery: DeliveryQuote | null
}

export function fingerprint(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 22)
}

/** The index knows the price of one. More than one may earn a price for the quantity. */
async function priceLines(
  container: MedusaContainer,
  regionId: string,
  lines: BuyableLine[],
): Promise<PricedLine[]> {
  const quantities = new Set(
    lines.map(({ quantity }) => quantity).filter((quantity) => quantity > 1),
  )
  const tiers = await Promise.all(
    [...quantities].map((quantity) => {
      const sets = lines
        .filter((line) => line.quantity === quantity)
        .map(({ variant }) => variant.priceSetId)
      return readPackPrices(container, regionId, sets, quantity)
    }),
  )
  const prices = new Map(tiers.flatMap((tier) => [...tier]))
  return lines.map((line) => {
    const { price } = prices.get(line.variant.priceSetId) ?? line.variant
    return { ...line, price, discounts: [] }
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
  const catalogue = container.resolve(LIVE_CATALOGUE)
  const [promotions, buyer] = await Promise.all([
    readPromotions(container, cart.choices.codes),
    readBuyer(container, cart),
    catalogue.catchUp(),
  ])
  const { shop, index } = catalogue
  const { details, addresses } = buyer
  const { buyable, notices } = reviewLines(cart.lines, index)

  const basis = { ids: shop.ids, buyer, promotions }
  const undiscounted = await priceLines(container, shop.ids.regionId, buyable)
  const discounted = await discountGoods(container, { ...basis, lines: undiscounted })
  const rule = shop.settings.points
  const spendable = spendablePoints(buyer.pointsBalance ?? 0, discounted, rule)
  const spent = cart.choices.usePoints ? spendable : 0
  const lines = withPointsOff(discounted, spent * rule.worthPence)
  const area = areaOf(details.postcode, shop.settings.areas)
  const surchargePence = area?.surchargePence ?? 0
  const deliveries = lines.length
    ? await quoteDelivery(container, shop, { ...basis, lines }, surchargePence)
    : []
  const delivery = chosenDelivery(deliveries, cart.choices.deliveryId)

  const taxed = lines.map(toTaxedLine)
  const breakdown = breakDown(taxed, delivery?.choice.chargePence ?? 0)
  const shown = lines.map(toCartLine)
  const deliveryId = delivery?.option.id ?? null
  const goods = shown.map(({ packId, quantity, totalPence }) => [packId, quantity, totalPence])
  return {
    lines,
    delivery,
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
      goodsPence: goodsPence(taxed),
      breakdown,
      area,
      hasSpecialAreas: shop.settings.areas.length > 0,
      parcel: parcelFor(lines),
      bulkNotes: bulkNotes(shop.multiBuys),
      details,
      addresses,
      points: {
        earned: pointsEarned(goodsPence(taxed), rule),
        spendable,
        spendablePence: spendable * rule.worthPence,
        spent,
      },
      quoteId: fingerprint([goods, deliveryId, spent, breakdown.totalPence]),
    },
  }
}
