import type {
  CreateCartDTO,
  CreateLineItemDTO,
  CreateShippingMethodDTO,
} from "@medusajs/framework/types"
import { besideName } from "#contracts/catalogue/naming"
import { reducedBatchOf } from "#contracts/catalogue/pack-id"
import { chargedPrice, weighedAt } from "#contracts/catalogue/sold-by-weight"
import { roughly } from "#contracts/catalogue/weighed"
import type { AddressDetails, CheckoutDetails } from "#contracts/checkout/details"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import { formatPence } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import { pictureUrl } from "#contracts/common/pictures"
import type { DeliveryKind } from "#contracts/delivery/plan"
import type { ShopIds } from "#contracts/settings/stored"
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
import { deliveryVatRate } from "#features/vat"
import type { PageRequest } from "#medusa/providers/stripe/payment-data"
import { toMedusaAddress } from "#medusa/rules/address"
import { takesLivePayments } from "#platform/environment"

function toAdjustment({ code, promotionId, pounds }: Discount): object {
  return promotionId
    ? { code, promotion_id: promotionId, amount: pounds }
    : { description: code, amount: pounds }
}

function toLineItem(
  { entry, pack, variant, listed, price, vat, quantity, discounts }: PricedLine,
  { showsVat, isOfProfile }: { showsVat: boolean; isOfProfile: boolean },
): CreateLineItemDTO {
  const { record, card } = entry
  const { id: rateId, code, name, rate } = vat
  const { size } = besideName({ name: card.name, size: sizeOf(pack) })
  const weighed = variant.byWeight && weighedAt(variant.byWeight, listed, rate)
  const item = {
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
    // Medusa would ask for a second delivery for goods of another shipping profile, and they share this one.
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
  // Medusa's type asks for each nested row's item id, which it fills in itself.
  return item as unknown as CreateLineItemDTO
}

/** The quote as a Medusa cart, from which Medusa makes the order. */
export function toOrderCart(
  ids: ShopIds,
  { lines, vatNumber, delivery }: Quote,
  details: CheckoutDetails,
): CreateCartDTO {
  const address = toMedusaAddress(details)
  return {
    currency_code: "gbp",
    region_id: ids.regionId,
    sales_channel_id: ids.salesChannelId,
    email: details.email,
    shipping_address: address,
    billing_address: address,
    items: inWholePence(lines).map((line) =>
      toLineItem(line, {
        showsVat: vatNumber !== "",
        isOfProfile:
          (line.entry.record.shippingProfileId ?? ids.shippingProfileId) ===
          delivery?.option.profileId,
      }),
    ),
  }
}

export function toShippingMethod(
  cartId: string,
  { lines, vatNumber }: Quote,
  { option, choice, discounts }: DeliveryQuote,
): CreateShippingMethodDTO {
  // Medusa stores rates in single precision, which keeps six digits.
  const rate = Number(deliveryVatRate(lines.map(toTaxedLine)).toFixed(4))
  const method = {
    cart_id: cartId,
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
  return method as unknown as CreateShippingMethodDTO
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
