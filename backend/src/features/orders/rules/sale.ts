import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import { allocate, sum } from "#contracts/common/pence"
import type { Sale, SoldLine } from "#contracts/orders/sale"

/** What Medusa's line item adds to a cart's line. */
export interface OrderItem extends Pick<SoldLine, "id" | "packId" | "productId" | "sku" | "brand"> {
  /** Unrounded. */
  discountPence: number
  pointsPence: number
}

/** Shares what was charged at each rate, and its VAT, among that rate's lines to the penny. */
export function toSale(snapshot: OrderSnapshot, items: OrderItem[], source: Sale["source"]): Sale {
  const { breakdown, vatNumber, delivery, points, demo } = snapshot
  const itemOf = new Map(items.map((item) => [item.packId, item]))
  const pointsPence = sum(items.map((item) => item.pointsPence))
  const lines = snapshot.lines.map((line): SoldLine => {
    const { packId, slug, name, nativeName, nativeLanguage, size, picture, ageRestricted } = line
    const { quantity, pricePence, totalPence, vatRate, date, temperature, grams } = line
    const { id = packId, productId = null, sku = null, brand = null } = itemOf.get(packId) ?? {}
    return {
      ...{
        id,
        packId,
        productId,
        sku,
        slug,
        name,
        brand: line.brand ?? brand,
        nativeName,
        nativeLanguage,
        size,
        picture,
        ageRestricted,
        temperature,
        grams,
        weighed: line.weighed,
        substitutable: line.substitutable,
      },
      ...{ quantity, pricePence, totalPence, vatRate, date, paidPence: 0, vatPence: 0 },
      pointsSpent:
        pointsPence && (points.spent * (itemOf.get(packId)?.pointsPence ?? 0)) / pointsPence,
    }
  })
  for (const { rate, goods } of breakdown.rates) {
    const atRate = lines.filter(({ vatRate }) => vatRate === rate)
    const paid = allocate(
      goods.grossPence,
      atRate.map(({ packId, totalPence }) =>
        Math.max(totalPence - (itemOf.get(packId)?.discountPence ?? 0), 0),
      ),
    )
    const vat = allocate(goods.vatPence, paid)
    atRate.forEach((line, index) =>
      Object.assign(line, { paidPence: paid[index], vatPence: vat[index] }),
    )
  }
  return {
    version: 1,
    source,
    pretend: demo,
    lines,
    breakdown,
    vatNumber,
    delivery,
    addsTo: snapshot.addsTo ?? null,
    points,
  }
}
