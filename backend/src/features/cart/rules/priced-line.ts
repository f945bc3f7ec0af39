import type { CartLine } from "#contracts/cart/cart-line"
import { chargedPence, chargedPrice, weighedAt } from "#contracts/catalogue/sold-by-weight"
import { unitPrice } from "#contracts/catalogue/unit-price"
import { type EnteredPrice, penceLessVat, sum, toPence, withVat } from "#contracts/common/pence"
import type { VatRate } from "#contracts/vat/vat-classes"
import type { TaxedLine } from "#features/vat"
import { gramsOf } from "./parcel"
import type { BuyableLine } from "./review-lines"
import { sizeOf } from "./stored-cart"

/** Pounds off, VAT included. */
export interface Discount {
  /** Null for reward points. */
  promotionId: string | null
  code: string
  pounds: number
}

export interface PricedLine extends BuyableLine {
  /** Lower than the shelf price where the owner has a price for this quantity. Per kg if it is sold by weight. */
  listed: EnteredPrice
  /** What is taken for one. */
  price: EnteredPrice
  /** What this sale bears, which is not the product's own rate on an export. */
  vat: VatRate
  discounts: Discount[]
}

const DESCRIPTION_LENGTH = 60

export function priceLine(line: BuyableLine, vat: VatRate): PricedLine {
  const { entry, pack, variant, quantity, allowance } = line
  const { price: listed } = variant.tiers?.findLast(({ from }) => from <= quantity) ?? variant
  const price = chargedPrice(variant, listed, vat.rate)
  return { entry, pack, variant, quantity, allowance, listed, price, vat, discounts: [] }
}

export function toTaxedLine({ vat, price, quantity, discounts }: PricedLine): TaxedLine {
  const { rate } = vat
  return {
    rate,
    gross: withVat(price, rate) * quantity,
    discount: sum(discounts.map(({ pounds }) => pounds)),
  }
}

const EXPORT_VAT: VatRate = { id: null, code: "EXPORT", name: "Zero-rated export", rate: 0 }

/** Each price loses its VAT and is rounded to the penny, so that an invoice's lines add up. */
export function forExport(line: PricedLine): PricedLine {
  const { pack, variant, vat } = line
  const lessVat = (price: EnteredPrice): EnteredPrice => ({
    pounds: penceLessVat(100 * withVat(price, vat.rate), vat.rate) / 100,
    includesVat: true,
  })
  const shelfPence = (pence: number, price: EnteredPrice): number =>
    variant.byWeight ? chargedPence(variant, lessVat(price), 0) : penceLessVat(pence, vat.rate)
  return {
    ...line,
    vat: EXPORT_VAT,
    listed: lessVat(line.listed),
    price: chargedPrice(variant, lessVat(line.listed), 0),
    variant: { ...variant, regularPrice: lessVat(variant.regularPrice) },
    pack: {
      ...pack,
      pricePence: shelfPence(pack.pricePence, variant.price),
      wasPence: pack.wasPence && shelfPence(pack.wasPence, variant.regularPrice),
    },
  }
}

/**
 * Medusa never rounds, and would show a fraction of a penny as owing for ever. The largest discount
 * takes up that fraction, or else the dearest line's price, so that its total is the amount charged.
 */
export function inWholePence(lines: PricedLine[]): PricedLine[] {
  const payable = lines.map(toTaxedLine).map(({ gross, discount }) => gross - discount)
  const fraction = Number((sum(payable) - toPence(sum(payable)) / 100).toFixed(10))
  if (fraction === 0) return lines
  const [largest] = lines.flatMap(({ discounts }) => discounts).sort((a, b) => b.pounds - a.pounds)
  if (largest && largest.pounds + fraction >= 0) {
    const rounded = { ...largest, pounds: largest.pounds + fraction }
    return lines.map((line) => ({
      ...line,
      discounts: line.discounts.map((discount) => (discount === largest ? rounded : discount)),
    }))
  }
  const dearest = lines[payable.indexOf(Math.max(...payable))]
  return lines.map((line) =>
    line === dearest
      ? {
          ...line,
          price: {
            ...line.price,
            pounds: line.price.pounds * (1 - fraction / toTaxedLine(line).gross),
          },
        }
      : line,
  )
}

function shorten(text: string): string {
  const letters = [...text.slice(0, 2 * DESCRIPTION_LENGTH + 2)]
  if (letters.length <= DESCRIPTION_LENGTH) return text
  return `${letters.slice(0, DESCRIPTION_LENGTH).join("").trimEnd()}…`
}

export function toCartLine(line: PricedLine, substitutable: boolean): CartLine {
  const { entry, pack, quantity } = line
  const { byWeight } = line.variant
  const { card, record } = entry
  const pricePence = toPence(withVat(line.price, line.vat.rate))
  return {
    packId: pack.id,
    slug: card.slug,
    name: card.name,
    brand: card.brands.join(", ") || null,
    nativeName: card.nativeName,
    nativeLanguage: card.nativeLanguage,
    description: shorten(record.description),
    size: sizeOf(pack),
    picture: card.picture,
    quantity,
    maxQuantity: line.allowance.most,
    pricePence,
    wasPence: pack.wasPence ?? (pricePence < pack.pricePence ? pack.pricePence : null),
    unitPrice: unitPrice(toPence(withVat(line.listed, line.vat.rate)), line.variant),
    totalPence: toPence(toTaxedLine(line).gross),
    vatRate: line.vat.rate,
    ageRestricted: card.ageRestricted,
    temperature: card.temperature,
    grams: gramsOf(line.variant),
    weighed: byWeight ? weighedAt(byWeight, line.listed, line.vat.rate) : null,
    substitutable,
    multiBuy: card.multiBuy,
    date: line.variant.date ?? null,
  }
}
