import type { MedusaContainer } from "@medusajs/framework/types"
import { readFacts } from "#contracts/catalogue/facts"
import type { Rating } from "#contracts/catalogue/product"
import { chargedPence, stepGramsOf, withoutRoughly } from "#contracts/catalogue/sold-by-weight"
import { aisles, awaitsLabel, foodLabelOf } from "#features/labels"
import { currentShop } from "#features/settings"
import { type PackOffer, readOffers } from "#features/stock"
import { awaitsVatRate, vatRateOf, vatRates } from "#features/vat"
import { type PackRow, readProductsOnSale, readStock } from "#medusa/tables/products-on-sale"
import { registrationPoint } from "#platform/registration-point"
import { withBackup } from "#platform/rules/picture-ref"
import { pictureRef } from "#platform/signing"
import { categoryShelves, restrictedAisles } from "./category-shelves"
import { multiBuys } from "./multi-buys"
import { readGroupPrices, readPackPrices, readPriceTiers } from "./pack-prices"
import { asPromoted } from "./promoted-product"
import type { ProductRecord, VariantRecord } from "./rules/entry"
import { multiBuyFor } from "./rules/multi-buy"
import { isLikelyRestricted } from "./rules/restriction-clues"
import { likelyTemperatureOf } from "./rules/temperature-clues"

/** By product id. */
export const ratingsOf = registrationPoint<
  [container: MedusaContainer, productIds: string[]],
  Map<string, Rating>
>()

type PackStock = Pick<VariantRecord, "stock" | "date" | "lasting" | "reduced">

/** During a recall nothing is sold but what is known to be sound, even of a pack that never sells out. */
function stockOf(level: number | null, offer: PackOffer | undefined): PackStock {
  const counted = level === null && offer?.recalls.length === 0 ? undefined : offer
  return {
    stock: counted ? counted.units : level,
    date: counted?.date,
    lasting: counted?.lasting,
    reduced: offer?.reduced,
  }
}

/** All that a sale can change, in a fraction of the time that `readProducts` takes. */
export async function withCurrentStock(
  container: MedusaContainer,
  records: ProductRecord[],
): Promise<ProductRecord[]> {
  if (records.length === 0) return []
  const variantIds = records.flatMap(({ variants }) => variants.map(({ id }) => id))
  const [rows, offers] = await Promise.all([
    readStock(container, variantIds, currentShop().ids.salesChannelId),
    readOffers(container, variantIds),
  ])
  const levels = new Map(rows.map((row) => [row.id, row]))
  const restocked = (variant: VariantRecord): VariantRecord => {
    const level = levels.get(variant.id)
    return { ...variant, ...stockOf(level ? level.stock : 0, offers.get(variant.id)) }
  }
  return records.map((record) => {
    const [first, ...others] = record.variants
    const { unitsSold } = levels.get(first.id) ?? record
    return { ...record, unitsSold, variants: [restocked(first), ...others.map(restocked)] }
  })
}

/** A price per kg cannot be charged without a weight, so such a pack is not sold. */
function soldByWeight(pack: PackRow, ceilingPercent: number): (PackRow & Partial<VariantRecord>)[] {
  const stepGrams = stepGramsOf(pack.title)
  if (!stepGrams) return []
  const byWeight = { stepGrams, ceilingPercent }
  return [{ ...pack, title: withoutRoughly(pack.title), drainedWeight: null, byWeight }]
}

/** Those of the products that are on sale: published, in the shop's channel, priced and, where required, labelled and rated for VAT. */
export async function readProducts(
  container: MedusaContainer,
  ids: string[],
): Promise<ProductRecord[]> {
  if (ids.length === 0) return []
  const shop = currentShop()
  const [rows, ratings] = await Promise.all([
    readProductsOnSale(container, ids, shop.ids.salesChannelId),
    ratingsOf(container, ids),
  ])
  const priceSetIds = rows.flatMap(({ variants }) => variants.map(({ priceSetId }) => priceSetId))
  const offers = await readOffers(
    container,
    rows.flatMap(({ variants }) => variants.map(({ id }) => id)),
  )
  const prices = await readPackPrices(container, shop.ids.regionId, priceSetIds, 1)
  const byGroup = await readGroupPrices(container, shop.ids.regionId, priceSetIds, 1)
  const tiers = await readPriceTiers(container, shop.ids.regionId, prices)

  return rows.flatMap(({ addresses, keywords, variants, ...product }): ProductRecord[] => {
    const facts = readFacts(product.metadata)
    const sellable: (PackRow & Partial<VariantRecord>)[] = facts.soldBy
      ? variants.flatMap((pack) => soldByWeight(pack, shop.settings.weighed.ceilingPercent))
      : variants
    const [first, ...others] = sellable.flatMap((variant) => {
      const id = variant.priceSetId
      const priced = prices.get(id)
      return priced
        ? [
            {
              groupPrices: byGroup.get(id),
              tiers: tiers.get(id),
              ...variant,
              ...stockOf(variant.stock, offers.get(variant.id)),
              ...priced,
            },
          ]
        : []
    })
    if (!first || awaitsVatRate(product)) return []
    const labelled = { ...product, keywords, variants }
    const label = foodLabelOf(labelled, aisles())
    if (shop.settings.labels.required && awaitsLabel(label, labelled)) return []
    const [main, ...further] = new Set(addresses.flatMap((address) => pictureRef(address) ?? []))
    const picture = withBackup(main, pictureRef(facts.backupUrl))
    const vat = vatRateOf(product, vatRates())
    const dearest = Math.max(
      ...[first, ...others].map((pack) => chargedPence(pack, pack.price, vat.rate)),
    )
    const multiBuy = multiBuyFor(asPromoted(product), dearest, multiBuys())
    const recalls = variants.flatMap(({ id }) => offers.get(id)?.recalls ?? [])
    const { label: _stored, ...metadata } = product.metadata
    // V8 keeps an object that begins with a spread and then grows as a hash table: slower, and 1 kB larger.
    return [
      {
        picture,
        ...product,
        metadata,
        label,
        likelyTemperature: likelyTemperatureOf(labelled, categoryShelves()),
        isLikelyRestricted: isLikelyRestricted(labelled, restrictedAisles()),
        rating: ratings.get(product.id) ?? null,
        pictures: picture ? [picture, ...further] : [],
        vat,
        multiBuy,
        recalls: [...new Map(recalls.map((recall) => [recall.id, recall])).values()],
        variants: [first, ...others],
      },
    ]
  })
}
