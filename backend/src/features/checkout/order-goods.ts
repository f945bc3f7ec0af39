import { decorateCartTotals } from "@medusajs/framework/utils"
import { z } from "zod"
import { besideName } from "#contracts/catalogue/naming"
import { reducedBatchOf } from "#contracts/catalogue/pack-id"
import { chargedPrice, weighedAt } from "#contracts/catalogue/sold-by-weight"
import { roughly } from "#contracts/catalogue/weighed"
import type { AddressDetails, CheckoutDetails } from "#contracts/checkout/details"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import { formatPence } from "#contracts/common/money"
import { sum, toPence } from "#contracts/common/pence"
import { pictureUrl } from "#contracts/common/pictures"
import type { DeliveryKind } from "#contracts/delivery/plan"
import {
  type DeliveryQuote,
  type Discount,
  inWholePence,
  type PricedLine,
  type Quote,
  sizeOf,
  toTaxedLine,
} from "#features/cart"
import { toSlot, toSoldDelivery } from "#features/delivery"
import { currentShop } from "#features/settings"
import { deliveryVatRate } from "#features/vat"
import type { PageRequest } from "#medusa/providers/stripe/payment-data"
import { takesLivePayments } from "#platform/environment"

const adjustmentSchema = z.looseObject({ promotion_id: z.string().optional() })
const chargeSchema = z.looseObject({ adjustments: z.array(adjustmentSchema) })
const goodsSchema = z.object({
  items: z.array(chargeSchema.extend({ product_id: z.string() })),
  shipping_methods: z.array(chargeSchema),
})
type Charge = z.output<typeof chargeSchema>

/** The priced part of a Medusa order, which names nobody. */
export type OrderGoods = z.output<typeof goodsSchema>

export function goodsOf(checkout: { goods: unknown }): OrderGoods {
  return goodsSchema.parse(checkout.goods)
}

function toAdjustment({ code, promotionId, pounds }: Discount): z.output<typeof adjustmentSchema> {
  return promotionId
    ? { code, promotion_id: promotionId, amount: pounds }
    : { description: code, amount: pounds }
}

function toLineItem(
  { entry, pack, variant, listed, price, vat, quantity, discounts }: PricedLine,
  { showsVat, isOfProfile }: { showsVat: boolean; isOfProfile: boolean },
): OrderGoods["items"][number] {
  const { record, card } = entry
  const { id: rateId, code, name, rate } = vat
  const { size } = besideName({ name: card.name, size: sizeOf(pack) })
  const weighed = variant.byWeight && weighedAt(variant.byWeight, listed, rate)
  return {
    title: card.name,
    subtitle:
      [roughly(size, weighed), weighed && `${formatPence(weighed.perKgPence)}/kg`]
        .filter(Boolean)
        .join(", ") || undefined,
    thumbnail: pictureUrl(card.picture, 160),
    quantity,
    unit_price: price.pounds,
    is_tax_inclusive: price.includesVat,
    compare_at_unit_price: pack.wasPence
      ? chargedPrice(variant, variant.regularPrice, rate).pounds
      : undefined,
    product_id: record.id,
    product_title: card.name,
    product_subtitle: card.nativeName ?? undefined,
    product_handle: record.handle,
    product_type_id: record.typeId ?? undefined,
    variant_id: variant.id,
    ...(pack.clearing && { metadata: { batch_id: reducedBatchOf(pack.id) } }),
    variant_title: variant.title,
    variant_sku: variant.sku ?? undefined,
    variant_barcode: variant.barcode ?? undefined,
    // Medusa's order page packs goods that need shipping only by an option of their own profile.
    requires_shipping: isOfProfile,
    is_discountable: record.discountable,
    tax_lines: showsVat
      ? [{ tax_rate_id: rateId ?? undefined, code, description: name, rate }]
      : [],
    adjustments: discounts.map((discount) => ({
      ...toAdjustment(discount),
      is_tax_inclusive: true,
    })),
  }
}

function toShippingMethod(
  { lines, vatNumber }: Quote,
  { option, choice, discounts }: DeliveryQuote,
): Charge {
  // Medusa stores rates in single precision, which keeps six digits.
  const rate = Number(deliveryVatRate(lines.map(toTaxedLine)).toFixed(4))
  return {
    name: option.name,
    shipping_option_id: option.id,
    amount: (choice.chargePence ?? 0) / 100 + sum(discounts.map(({ pounds }) => pounds)),
    is_tax_inclusive: true,
    tax_lines: vatNumber
      ? [{ code: "VAT", description: "VAT on delivery, following the goods", rate }]
      : [],
    // Adjustments to delivery are always before VAT.
    adjustments: discounts.map((discount) =>
      toAdjustment({ ...discount, pounds: discount.pounds / (1 + rate / 100) }),
    ),
  }
}

/** The quote as Medusa's order will hold it. Medusa's own arithmetic on that must agree, to the penny. */
export function toOrderGoods(quote: Quote, delivery: DeliveryQuote): OrderGoods {
  const { shippingProfileId: usualProfileId } = currentShop().ids
  const items = inWholePence(quote.lines).map((line) =>
    toLineItem(line, {
      showsVat: quote.vatNumber !== "",
      isOfProfile:
        (line.entry.record.shippingProfileId ?? usualProfileId) === delivery.option.profileId,
    }),
  )
  const goods = { items, shipping_methods: [toShippingMethod(quote, delivery)] }
  // It writes its totals into what it is given.
  const { total } = decorateCartTotals(structuredClone(goods) as object)
  const [worked, quoted] = [toPence(Number(total)), quote.view.breakdown.totalPence]
  if (worked !== quoted) throw new Error(`Medusa totals ${worked}p where ${quoted}p was quoted`)
  return goods
}

export function toSnapshot(
  { view, vatNumber }: Quote,
  { option, choice, slot, listedPence, joins }: DeliveryQuote,
  details: CheckoutDetails,
  accountId: string | null,
): OrderSnapshot {
  return {
    lines: view.lines,
    breakdown: view.breakdown,
    vatNumber,
    addsTo: joins?.id ?? null,
    delivery: joins
      ? { ...joins.delivery, extras: [] }
      : toSoldDelivery(option, {
          slot: slot && toSlot(slot),
          slotPence: slot && listedPence,
          extras: choice.extras,
        }),
    demo: !takesLivePayments(),
    points: { earned: accountId ? view.points.earned : 0, spent: view.points.spent },
    details,
  }
}

export function recipientOf(
  details: AddressDetails,
  { kind }: { kind: DeliveryKind },
): PageRequest["recipient"] {
  const { firstName, lastName, address, city, postcode } = details
  return kind === "collection"
    ? null
    : { name: `${firstName} ${lastName}`, address, city, postcode }
}
