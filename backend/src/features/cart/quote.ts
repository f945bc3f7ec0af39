import type { MedusaContainer } from "@medusajs/framework/types"
import type { AppliedCode, CartView } from "#contracts/cart/cart"
import type { DeliveryShown, StoredCart } from "#contracts/cart/stored-cart"
import { extraPenceOf } from "#contracts/cart/delivery-charge"
import { isCold } from "#contracts/catalogue/temperature"
import { type AllergenProfile, NO_PROFILE } from "#contracts/labels/allergen-profile"
import { pointsEarned } from "#features/accounts"
import { bulkNotes, catchUpOnPacks, multiBuys } from "#features/catalogue"
import { hasSpecialAreas } from "#features/delivery"
import { breakDown, goodsPence } from "#features/vat"
import type { RunningPromotion } from "#medusa/tables/promotions"
import { chosenDelivery, deliveryPence, type DeliveryQuote, quoteDelivery } from "./delivery-quotes"
import { discountGoods } from "./discounts"
import { type Goods, priceGoods } from "./goods"
import { quoteAddition } from "./quote-addition"
import { describeDeliveryChange, followDelivery, whySlotLost } from "./rules/delivery-change"
import { fingerprint } from "./rules/fingerprint"
import { parcelFor } from "./rules/parcel"
import { spendablePoints, withPointsOff } from "./rules/points"
import { forExport, type PricedLine, toCartLine, toTaxedLine } from "./rules/priced-line"
import { allows } from "./rules/substitutes"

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
  /** After discounts and before points. On an export they have lost their VAT. */
  charged: PricedLine[]
  addition: CartView["addition"]
}

async function quoteDeliveries(
  container: MedusaContainer,
  { shop, basis, onShelf, area, isExport }: Goods,
  { id: cartId, choices }: StoredCart,
): Promise<DeliveryQuote[]> {
  const surcharges = area?.surchargePence
    ? [{ label: `surcharge for ${area.name}`, pence: area.surchargePence }]
    : []
  return onShelf.length
    ? quoteDelivery(
        container,
        shop,
        { ...basis, lines: onShelf },
        { surcharges, isExport },
        { ...choices, cartId },
      )
    : []
}

/** Points are taken off only afterwards, so spending them never changes the delivery. */
export async function deliverGoods(
  container: MedusaContainer,
  goods: Goods,
  cart: StoredCart,
): Promise<DeliveredGoods> {
  const { basis, onShelf, first } = goods
  const { deliveries, addition } = first
    ? quoteAddition(first, goods)
    : { deliveries: await quoteDeliveries(container, goods, cart), addition: null }
  const delivery = chosenDelivery(deliveries, cart.choices.deliveryId)
  const charged = delivery?.isExport
    ? await discountGoods(container, basis, basis.lines.map(forExport))
    : onShelf
  return { deliveries, delivery, charged, addition }
}

function effectOf(
  promotion: RunningPromotion | undefined,
  lines: PricedLine[],
  delivery: DeliveryQuote | null,
): AppliedCode["effect"] {
  if (
    promotion?.forDelivery &&
    delivery &&
    delivery.choice.chargePence === extraPenceOf(delivery.choice)
  )
    return "freeDelivery"
  const discounts = [...lines.flatMap((line) => line.discounts), ...(delivery?.discounts ?? [])]
  return discounts.some(({ promotionId }) => promotionId === promotion?.id) ? "discount" : "none"
}

/** Prices a cart as the shop stands at this moment. It writes nothing. */
export async function quoteCart(
  container: MedusaContainer,
  cart: StoredCart,
  { avoid }: AllergenProfile = NO_PROFILE,
): Promise<Quote> {
  await catchUpOnPacks(
    container,
    cart.lines.map(({ packId }) => packId),
  )
  const { choices } = cart
  const goods = await priceGoods(container, cart)
  const { shop, area } = goods
  const { buyer, promotions } = goods.basis
  const { deliveries, delivery, charged, addition } = await deliverGoods(container, goods, cart)
  const surchargePence = deliveryPence(area?.surchargePence ?? 0, goods.onShelf, goods.isExport)
  const slot = delivery?.choice.slots.find(({ id }) => id === delivery.slot?.id) ?? null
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
  // Whatever was ticked before the shopper chose their allergens, or on another device.
  const allowed = avoid.length > 0 ? [] : choices.substitutes
  const shown = lines.map((line) => toCartLine(line, allows(allowed, line.pack.id)))
  const quoted = {
    deliveryChoices: deliveries.map(({ choice }) => choice),
    deliveryId: delivery?.option.id ?? null,
    area: area?.surchargePence ? { ...area, surchargePence } : area,
    goodsPence: goodsPence(goods.onShelf.map(toTaxedLine)),
  }
  const deliveryShown = addition
    ? null
    : followDelivery(choices.deliveryShown, quoted, choices.deliveryId)
  // Somebody must be in for cold goods, so a cut-off that has passed is shown before paying.
  const coldArrival = shown.some(isCold) ? delivery?.choice.estimate : null
  // A date that has come nearer is shown before it is paid for. One that is further off needs no telling.
  const seenDays = new Map(cart.lines.map(({ packId, seenDay }) => [packId, seenDay ?? ""]))
  const bought = shown.map(({ packId, quantity, totalPence, date, weighed, substitutable }) => {
    const [least] = [date?.day ?? "", seenDays.get(packId) ?? ""].sort()
    return [packId, quantity, totalPence, least, weighed, substitutable]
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
      slot,
      slotLost:
        !addition && delivery?.option.id === choices.deliveryId
          ? whySlotLost(delivery.choice, choices.slotId)
          : null,
      deliveryChange: describeDeliveryChange(deliveryShown, quoted, choices.deliveryId),
      addition,
      codes: choices.codes.map((code) => ({
        code,
        effect: effectOf(
          promotions.find((promotion) => promotion.code === code),
          lines,
          delivery,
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
      substitutes: avoid.length > 0 ? "withheld" : allowed === "all" ? "all" : "byLine",
      quoteId: fingerprint([
        bought,
        quoted.deliveryId,
        slot?.id ?? coldArrival,
        spent,
        breakdown.totalPence,
        vatNumber,
        ...(addition ? [addition.number, addition.delivery?.slot] : []),
      ]),
    },
  }
}
