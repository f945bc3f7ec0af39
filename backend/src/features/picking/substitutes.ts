import type { MedusaContainer } from "@medusajs/framework/types"
import { variantOf } from "#contracts/catalogue/pack-id"
import { londonClock } from "#contracts/common/dates"
import { penceLessVat, sum } from "#contracts/common/pence"
import { readScan } from "#contracts/goods-in/scan"
import { isFarMore, packsInPlaceOf } from "#contracts/picking/rules"
import type { Suggestion } from "#contracts/picking/walk"
import type { InputOf } from "#contracts/routes"
import { gramsOf } from "#features/cart"
import {
  categoriesOf,
  type PackEntry,
  packsLike,
  pricedGroupsOf,
  productIndex,
} from "#features/catalogue"
import { findBarcodes } from "#features/goods-in"
import { type LineState, linesToPick, type OfferedPack, type Order } from "#features/orders"
import { readCustomer } from "#medusa/tables/customers"
import { catchUp } from "#platform/mirrors"
import { readOwnGroup } from "./read-groups"
import { packsForOne, whyNoSubstitute } from "./rules/may-substitute"
import type { Group } from "./rules/totes"
import { describePack, Shelves } from "./shelves"

type Offer = Pick<PackEntry, "entry" | "pack">

const MOST_SUGGESTED = 5
const MOST_FOUND = 10

/** Why so many of this pack may not stand in for a line of one of these orders. */
export function refusalOf(
  group: Group,
  line: LineState,
  offer: Offer,
  quantity = 1,
): string | null {
  const [{ record, card }, { id, stock, orderLimit, clearing }] = [offer.entry, offer.pack]
  if (!line.substitutable) return "The customer has not allowed a substitute for this."
  if (id === line.packId) return "That is what was ordered."
  if (clearing) return "Goods that are reduced to clear cannot be substitutes."
  const ordered = productIndex.product(line.productId ?? line.slug)
  if (!ordered) return "What was ordered is no longer on sale, so their labels cannot be compared."
  const unfit = whyNoSubstitute(
    { ...line, label: ordered.record.label },
    { ...card, label: record.label },
  )
  if (unfit) return unfit
  if (stock !== null && stock < quantity)
    return stock > 0 ? `Only ${stock} can be spared.` : "It is sold out, or other orders need it."
  const others = group
    .flatMap(({ state }) => state.lines)
    .filter((other) => other !== line && other.productId === record.id)
  const held = sum(others.map((other) => other.quantity - other.dropped))
  return orderLimit && held + quantity > orderLimit
    ? `One order can have only ${orderLimit} of it.`
    : null
}

function suggestFor(group: Group, line: LineState): Offer[] {
  const ordered = productIndex.pack(variantOf(line.packId))
  if (!ordered) return []
  const [category] = categoriesOf(productIndex, ordered.entry)
  const offers = new Map<string, Offer>()
  for (const offer of packsLike(productIndex, ordered, category)) {
    const isTooLarge = isFarMore(1, line.quantity, packsForOne(line.size, offer.pack.size))
    if (!isTooLarge && !refusalOf(group, line, offer)) offers.set(offer.pack.id, offer)
    if (offers.size === MOST_SUGGESTED) break
  }
  return [...offers.values()]
}

async function findOffers(container: MedusaContainer, typed: string): Promise<Offer[]> {
  const scan = readScan(typed, londonClock(new Date()).day)
  const code = "code" in scan ? scan.code : typed
  const scanned = productIndex.pack((await findBarcodes(container, [code])).get(code)?.packId ?? "")
  if (scanned) return [scanned]
  const everything = productIndex.shelf("all")
  const found = everything ? productIndex.select(everything, "relevance", code).entries : []
  return found
    .slice(0, MOST_FOUND)
    .flatMap(({ record }) => productIndex.product(record.id) ?? [])
    .flatMap((entry) => entry.packs.map((pack) => ({ entry, pack })))
    .slice(0, MOST_FOUND)
}

export async function readSuggestions(
  container: MedusaContainer,
  pickerId: string,
  toteId: string,
  { lineId, q }: InputOf<"GET /admin/picking/:id/substitutes">,
): Promise<Record<string, Suggestion[]>> {
  const [group] = await Promise.all([readOwnGroup(container, pickerId, toteId), catchUp()])
  const found = lineId && q ? await findOffers(container, q) : null
  const wanted = group.flatMap((order) =>
    linesToPick(order)
      .filter((line) => (lineId ? line.id === lineId : line.substitutable))
      .map((line) => ({ order, line, offers: found ?? suggestFor(group, line) })),
  )
  const shelves = await Shelves.read(
    container,
    wanted.flatMap(({ offers }) => offers.map(({ pack }) => pack.id)),
  )
  return Object.fromEntries(
    wanted.map(({ order, line, offers }) => [
      line.id,
      offers
        .map((offer): Suggestion => {
          const { id, size, stock } = offer.pack
          const perUnit = packsForOne(line.size, size)
          return {
            ...shelves.show(
              describePack(offer),
              shelves.spareFor(order, id),
              packsInPlaceOf(line.quantity, perUnit),
            ),
            ...{ perUnit, available: stock, refusal: refusalOf(group, line, offer) },
          }
        })
        .sort((a, b) => Number(a.refusal !== null) - Number(b.refusal !== null)),
    ]),
  )
}

/** At this customer's prices, and taxed as their order was. */
export async function offeredTo(
  container: MedusaContainer,
  { head, sale }: Order,
  packId: string,
): Promise<OfferedPack | undefined> {
  const customer = head.accountId ? await readCustomer(container, head.accountId, "") : null
  const offer = productIndex.forGroups(pricedGroupsOf(customer)).pack(packId)
  if (!offer) return undefined
  const [{ record, card }, { pricePence, weighed }] = [offer.entry, offer.pack]
  const { untaxed } = sale.breakdown
  const charged = (pence: number): number =>
    untaxed === "export" ? penceLessVat(pence, record.vat.rate) : pence
  return {
    ...describePack(offer),
    ...{ productId: record.id, slug: card.slug, grams: gramsOf(offer.variant) },
    pricePence: charged(pricePence),
    weighed: weighed
      ? { stepGrams: weighed.stepGrams, perKgPence: charged(weighed.perKgPence) }
      : null,
    vatRate: untaxed ? 0 : record.vat.rate,
    allergens: record.label?.allergens ?? null,
  }
}
