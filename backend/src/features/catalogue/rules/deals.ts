import type { Deal } from "#contracts/catalogue/product"
import type { ByWeight } from "#contracts/catalogue/sold-by-weight"
import { unitPrice } from "#contracts/catalogue/unit-price"
import { quantityLimit } from "#contracts/common/limits"
import { formatPence } from "#contracts/common/money"
import { type EnteredPrice, toPence, withVat } from "#contracts/common/pence"
import type { PackRow } from "#medusa/tables/products-on-sale"
import type { MultiBuy } from "#medusa/tables/promotions"
import type { GroupPrices, PackPrices } from "./group-prices"
import { multiBuyWording } from "./multi-buy"

/** What each pack costs from this quantity until the next tier's. */
export interface PriceTier extends PackPrices {
  from: number
  groupPrices?: GroupPrices
}

interface TieredPack extends PackRow {
  price: EnteredPrice
  tiers?: PriceTier[]
  byWeight?: ByWeight
}

interface Terms {
  vatRate: number
  multiBuy: MultiBuy | null
  orderLimit: number | null
}

function quantities(from: number, until: number | undefined): string {
  if (!until) return `${from} or more`
  return until === from + 1 ? String(from) : `${from} to ${until - 1}`
}

/** The multi-buy, and then each price for a quantity that one order could hold. */
export function dealsOf(pack: TieredPack, { vatRate, multiBuy, orderLimit }: Terms): Deal[] {
  const single = toPence(withVat(pack.price, vatRate))
  const steps = (pack.tiers ?? [])
    .map(({ from, price }) => ({ from, pence: toPence(withVat(price, vatRate)) }))
    .filter(({ pence }, index, all) => pence !== (all[index - 1]?.pence ?? single))
  const most = quantityLimit(pack.stock, orderLimit)
  const byQuantity = steps.flatMap(({ from, pence }, index) => {
    if (pence === single || from > most) return []
    const [price, range] = [formatPence(pence), quantities(from, steps[index + 1]?.from)]
    return pack.byWeight
      ? { terms: `${price}/kg for ${range}`, unitPrice: null }
      : { terms: `${price} each for ${range}`, unitPrice: unitPrice(pence, pack) }
  })
  if (!multiBuy) return byQuantity

  const lot = multiBuy.buy + multiBuy.get
  const paid = multiBuy.buy * (steps.findLast(({ from }) => from <= lot)?.pence ?? single)
  const terms = multiBuyWording(multiBuy, pack.byWeight ? undefined : formatPence(paid))
  return [{ terms, unitPrice: unitPrice(paid / lot, pack) }, ...byQuantity]
}
