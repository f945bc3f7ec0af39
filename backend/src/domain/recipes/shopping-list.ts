import type { CartSummary } from "../../contracts/cart"
import { quantityLimit } from "../../contracts/limits"
import type { RecipeSource, ShoppingItem, ShoppingList } from "../../contracts/recipes"
import { pantryKey } from "../../contracts/recipes"
import type { RecipeNeed } from "../cart/stored-cart"
import type { CatalogueIndex } from "../catalogue/catalogue-index"
import type { Entry } from "../catalogue/entry"
import { sum } from "../money/pence"
import { cheapestPacks } from "./cheapest-packs"
import { readIngredient } from "./ingredient"
import { A_LITTLE, amountNeeded, sizeOf } from "./needs"
import { kitchenFraction, metricNumber } from "./numbers"

/** What the shopper has already, at home and in the cart. */
export interface Kitchen {
  have: string[]
  inCart: CartSummary["quantities"]
  /** What other recipes in the cart have claimed of it. */
  claimed: RecipeNeed[]
}

export const BARE_KITCHEN: Kitchen = { have: [], inCart: {}, claimed: [] }

type Products = Pick<CatalogueIndex, "product">

/** Sizes can be compared only with others sold the same way. */
function comparablePacks({ packs, card }: Entry): Entry["packs"] {
  const counted = sizeOf(card.pack).unit === "each"
  return packs
    .filter((pack) => (sizeOf(pack).unit === "each") === counted)
    .sort((a, b) => sizeOf(a).amount - sizeOf(b).amount)
}

function needsOf(
  recipe: RecipeSource,
  servings: number,
  products: Products,
): { needs: Map<Entry, number>; notSold: string[] } {
  const needs = new Map<Entry, number>()
  const notSold: string[] = []
  for (const line of recipe.ingredients) {
    if ("heading" in line) continue
    const entry = line.product && products.product(line.product)
    if (!entry) {
      notSold.push(line.text)
      continue
    }
    const amount = amountNeeded(
      readIngredient(line.text),
      sizeOf(comparablePacks(entry)[0] ?? entry.card.pack),
    )
    needs.set(
      entry,
      (needs.get(entry) ?? 0) +
        (amount === A_LITTLE ? amount : (amount * servings) / recipe.servings),
    )
  }
  return { needs, notSold }
}

function describe(amount: number, unit: string): string {
  if (unit === "each") return kitchenFraction(amount)
  return amount >= 1000
    ? `${metricNumber(amount / 1000)} ${unit === "g" ? "kg" : "l"}`
    : `${metricNumber(amount >= 1 ? Math.round(amount) : amount)} ${unit}`
}

function planItem(
  entry: Entry,
  need: number,
  kitchen: Kitchen,
): ShoppingItem & { usedPence: number } {
  const { card } = entry
  const packs = comparablePacks(entry)
  const held = sum(packs.map((pack) => (kitchen.inCart[pack.id] ?? 0) * sizeOf(pack).amount))
  const spare = Math.max(
    0,
    held -
      sum(kitchen.claimed.map(({ productId, amount }) => (productId === card.id ? amount : 0))),
  )
  const have = kitchen.have.includes(pantryKey(card.id))
  const offers = packs.map((pack) => ({
    ...pack,
    amount: sizeOf(pack).amount,
    available: quantityLimit(pack.stock) - (kitchen.inCart[pack.id] ?? 0),
  }))
  const unmeasured = need < 0.1
  const counts = cheapestPacks(unmeasured && held > 0 ? 0 : need - spare, offers)
  const chosen = offers.flatMap((offer) =>
    counts.has(offer.id) ? [{ ...offer, quantity: counts.get(offer.id) ?? 0 }] : [],
  )
  const left = spare + sum(chosen.map(({ amount, quantity }) => amount * quantity)) - need
  const covered = left > -0.01
  const priced = chosen[0] ?? offers.find(({ id }) => kitchen.inCart[id]) ?? offers[0]
  const { unit } = sizeOf(card.pack)
  return {
    product: { id: card.id, slug: card.slug, name: card.name, picture: card.picture },
    status: have
      ? "have"
      : chosen.length
        ? covered
          ? "buy"
          : "short"
        : covered
          ? "inCart"
          : "outOfStock",
    need: unmeasured ? null : describe(need, unit),
    packs: have
      ? []
      : chosen.map(({ id, size, quantity, pricePence }) => ({
          packId: id,
          size,
          quantity,
          pricePence,
        })),
    leftover:
      !have && !unmeasured && left >= (unit === "each" ? 0.25 : 1) ? describe(left, unit) : null,
    // Where the amount is not known, the whole pack is counted rather than none of it.
    usedPence: priced ? (unmeasured ? 1 : need / priced.amount) * priced.pricePence : 0,
  }
}

/** The packs to add so that the cart covers this recipe as well as those already in it. */
export function planShopping(
  recipe: RecipeSource,
  servings: number,
  products: Products,
  kitchen: Kitchen,
): ShoppingList & { claims: RecipeNeed[] } {
  const { needs, notSold } = needsOf(recipe, servings, products)
  const others = {
    ...kitchen,
    claimed: kitchen.claimed.filter((claim) => claim.recipe !== recipe.slug),
  }
  const planned = [...needs].map(([entry, amount]) => ({
    amount,
    ...planItem(entry, amount, others),
  }))
  const claims = planned
    .filter(({ status }) => status !== "have")
    .map(({ product, amount }) => ({ recipe: recipe.slug, productId: product.id, amount }))
  return {
    items: planned.map(({ product, status, need, packs, leftover }) => ({
      product,
      status,
      need,
      packs,
      leftover,
    })),
    notSold,
    totalPence: sum(
      planned.flatMap(({ packs }) =>
        packs.map(({ quantity, pricePence }) => quantity * pricePence),
      ),
    ),
    servingPence: planned.length
      ? Math.round(sum(planned.map(({ usedPence }) => usedPence)) / servings)
      : null,
    claims: [...others.claimed, ...claims],
  }
}
