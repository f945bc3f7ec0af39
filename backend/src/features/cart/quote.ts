import type { MedusaContainer } from "@medusajs/framework/types"
import type { AppliedCode, CartView } from "#contracts/cart/cart"
import type { DeliveryShown, StoredCart } from "#contracts/cart/stored-cart"
import { pointsEarned } from "#features/accounts"
import { bulkNotes, multiBuys } from "#features/catalogue"
import { hasSpecialAreas } from "#features/delivery"
import { breakDown, goodsPence } from "#features/vat"
import type { RunningPromotion } from "#medusa/tables/promotions"
import { catchUp } from "#platform/mirrors"
import { chosenDelivery, deliveryPence, type DeliveryQuote, quoteDelivery } from "./delivery-quotes"
import { discountGoods } from "./discounts"
import { type Goods, priceGoods } from "./goods"
import { describeDeliveryChange, followDelivery } from "./rules/delivery-change"
import { fingerprint } from "./rules/fingerprint"
import { parcelFor } from "./rules/parcel"
import { spendablePoints, withPointsOff } from "./rules/points"
import { forExport, type PricedLine, toCartLine, toTaxedLine } from "./rules/priced-line"

export interface Quote {
  view: CartView
  lines: PricedLine[]
  delivery: DeliveryQuote | null
  /** For the cart to keep once the shopper has been shown this quote. */
  deliveryShown: DeliveryShown | null
  /** What its VAT is charged under, or "". */
  vatNumber: string
}

interface DeliveredGoods {
  deliveries: DeliveryQuote[]
  delivery: DeliveryQuote | null
  surchargePence: number
  /** After discounts and before points. On an export they have lost their VAT. */
  charged: PricedLine[]
}

/** Points are taken off only afterwards, so spending them never changes the delivery. */
export async function deliverGoods(
  container: MedusaContainer,
  { shop, basis, onShelf, area, isExport }: Goods,
  wantedId: string | null,
): Promise<DeliveredGoods> {
  const surchargePence = deliveryPence(area?.surchargePence ?? 0, onShelf, isExport)
  const deliveries = onShelf.length
    ? await quoteDelivery(
        container,
        shop,
        { ...basis, lines: onShelf },
        { surchargePence, isExport },
      )
    : []
  const delivery = chosenDelivery(deliveries, wantedId)
  const charged = delivery?.isExport
    ? await discountGoods(container, basis, basis.lines.map(forExport))
    : onShelf
  return { deliveries, delivery, surchargePence, charged }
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
  await catchUp()
  const { choices } = cart
  const goods = await priceGoods(container, cart)
  const { shop, area } = goods
  const { buyer, promotions } = goods.basis
  const { deliveries, delivery, surchargePence, charged } = await deliverGoods(
    container,
    goods,
    choices.deliveryId,
  )
  const chargePence = delivery?.choice.chargePence ?? 0

  const rule = shop.settings.points
  const spendable = spendablePoints(buyer.pointsBalance ?? 0, charged, chargePence, rule)
  const spent = choices.usePoints ? spendable : 0
  const lines = withPointsOff(charged, spent * rule.worthPence)

  const { vatNumber } = shop.settings.details
  const taxed = lines.map(toTaxedLine)
  const breakdown = breakDown(taxed, chargePence)
  if (!vatNumber) breakdown.untaxed = "unregistered"
  if (delivery?.isExport) breakdown.untaxed = "export"
  const shown = lines.map(toCartLine)
  const quoted = {
    deliveryChoices: deliveries.map(({ choice }) => choice),
    deliveryId: delivery?.option.id ?? null,
    area: area?.surchargePence ? { ...area, surchargePence } : area,
    goodsPence: goodsPence(goods.onShelf.map(toTaxedLine)),
  }
  const deliveryShown = followDelivery(choices.deliveryShown, quoted, choices.deliveryId)
  // A date that has come nearer is shown before it is paid for. One that is further off needs no telling.
  const seenDays = new Map(cart.lines.map(({ packId, seenDay }) => [packId, seenDay ?? ""]))
  const bought = shown.map(({ packId, quantity, totalPence, date }) => {
    const [least] = [date?.day ?? "", seenDays.get(packId) ?? ""].sort()
    return [packId, quantity, totalPence, least]
  })
  return {
    lines,
    delivery,
    deliveryShown,
    vatNumber,
    view: {
      ...quoted,
      lines: shown,
      notices: goods.notices,
      deliveryChange: describeDeliveryChange(deliveryShown, quoted, choices.deliveryId),
      codes: choices.codes.map((code) => ({
        code,
        effect: effectOf(
          promotions.find((promotion) => promotion.code === code),
          lines,
          delivery,
          surchargePence,
        ),
      })),
      breakdown,
      hasSpecialAreas: hasSpecialAreas(shop.settings.areas),
      parcel: parcelFor(lines),
      bulkNotes: bulkNotes(multiBuys()),
      details: buyer.details,
      addresses: buyer.addresses,
      points: {
        earned: pointsEarned(goodsPence(taxed), rule),
        spendable,
        spendablePence: spendable * rule.worthPence,
        spent,
      },
      quoteId: fingerprint([bought, quoted.deliveryId, spent, breakdown.totalPence, vatNumber]),
    },
  }
}
