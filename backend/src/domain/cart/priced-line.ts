import type { CartLine } from "../../contracts/cart"
import { quantityLimit } from "../../contracts/limits"
import { readPackSize, unitPrice } from "../catalogue/pack-size"
import type { TaxedLine } from "../money/breakdown"
import type { EnteredPrice } from "../money/pence"
import { sum, toPence, withVat } from "../money/pence"
import type { BuyableLine } from "./review-lines"

/** Pounds off, VAT included. */
export interface Discount {
  promotionId: string
  code: string
  pounds: number
}

export interface PricedLine extends BuyableLine {
  /** Lower than the shelf price where the owner has a price for this quantity. */
  price: EnteredPrice
  discounts: Discount[]
}

const DESCRIPTION_LENGTH = 60

export function toTaxedLine({ entry, price, quantity, discounts }: PricedLine): TaxedLine {
  const { rate } = entry.record.vat
  return {
    rate,
    gross: withVat(price, rate) * quantity,
    discount: sum(discounts.map(({ pounds }) => pounds)),
  }
}

function shorten(text: string): string {
  const letters = [...text.slice(0, 2 * DESCRIPTION_LENGTH + 2)]
  if (letters.length <= DESCRIPTION_LENGTH) return text
  return `${letters.slice(0, DESCRIPTION_LENGTH).join("").trimEnd()}…`
}

export function toCartLine(line: PricedLine): CartLine {
  const { entry, pack, quantity } = line
  const { card, record } = entry
  const pricePence = toPence(withVat(line.price, record.vat.rate))
  return {
    packId: pack.id,
    slug: card.slug,
    name: card.name,
    nativeName: card.nativeName,
    description: shorten(record.description),
    size: pack.size,
    picture: card.picture,
    quantity,
    maxQuantity: quantityLimit(pack.stock),
    pricePence,
    wasPence: pack.wasPence ?? (pricePence < pack.pricePence ? pack.pricePence : null),
    unitPrice: unitPrice(pricePence, readPackSize(pack.size ?? "")),
    totalPence: toPence(toTaxedLine(line).gross),
    vatRate: record.vat.rate,
    ageRestricted: card.ageRestricted,
    multiBuy: card.multiBuy,
  }
}
