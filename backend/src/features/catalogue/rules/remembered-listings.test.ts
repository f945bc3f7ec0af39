import fc from "fast-check"
import { expect, it } from "vitest"
import { readListingQuery, SORTS } from "#contracts/catalogue/listing"
import type { CatalogueIndex } from "./catalogue-index"
import { type ProductRecord, toEntry } from "./entry"
import { homeRows } from "./home-rows"
import { cuisinesPage, productPage } from "./pages"
import { ids, indexOf, listing, NOW, product, THREE_FOR_TWO, variant } from "./test-rig"

const SHELVES = ["all", "sale", "special-offers", "reduced-to-clear", "thai", "c1", "c2", "c4"]
const WORDS = ["", "", "rice", "noodels", "mild rice", "500g", "rice 1 l", "sku-p1-0"]
const FILTERS = ["stock=1", "min=2", "max=2", "brand=Koi", "cuisine=Thai", "offer=sale"]
const COUNT = 8

const stock = fc.record({
  stock: fc.constantFrom(0, 2, 5, 9, null),
  reducedUnits: fc.constantFrom(0, 0, 0, 1, 2),
})
const packs = fc.record({
  title: fc.constantFrom("500 g", "1 l", "Mild", "Default"),
  pounds: fc.constantFrom(1, 2, 3),
  was: fc.constantFrom(1, 3),
  memberPounds: fc.constantFrom(null, 0.5),
  stock,
})
const details = fc.record({
  title: fc.constantFrom("Rice", "Rice Noodles", "Noodles"),
  categoryIds: fc.subarray(["c2", "c3", "c4"]),
  multiBuy: fc.constantFrom(null, null, THREE_FOR_TWO),
  unitsSold: fc.nat(3),
  metadata: fc.record({
    brands: fc.subarray(["Koi", "Lotus"]),
    cuisine: fc.constantFrom("", "Thai", "Thai", "Thài", "Lao"),
  }),
  packs: fc.array(packs, { minLength: 1, maxLength: 3 }),
})
type Details = typeof details extends fc.Arbitrary<infer Value> ? Value : never
type Step = (was: Details | null) => Details | null

function toRecord(id: string, { packs, ...rest }: Details): ProductRecord {
  const [first, ...others] = packs.map(({ memberPounds, stock, ...pack }, n) => {
    const price = (pounds: number) => ({ pounds, includesVat: true })
    const date = { kind: "useBy", day: "2026-06-03" } as const
    const lot = { batchId: "b", pence: 40, units: stock.reducedUnits, date, pastDate: null }
    return variant(`${id}-${n}`, {
      ...pack,
      sku: `sku-${id}-${n}`,
      stock: stock.stock,
      reduced: lot.units > 0 ? [lot] : [],
      tiers: [{ from: 4, price: price(0.9), regularPrice: price(0.9) }],
      groupPrices: memberPounds
        ? { club: { price: price(memberPounds), regularPrice: price(pack.pounds) } }
        : undefined,
    })
  })
  return product(id, { ...rest, variants: [first, ...others] })
}

function ofFirstPack(change: Partial<Details["packs"][number]>): Step {
  return (was) => was && { ...was, packs: was.packs.with(0, { ...was.packs[0], ...change }) }
}

const sale: Step = (was) =>
  was && {
    ...was,
    unitsSold: was.unitsSold + 1,
    packs: was.packs.map((pack) => ({
      ...pack,
      stock: { ...pack.stock, stock: pack.stock.stock && pack.stock.stock - 1 },
    })),
  }
const steps = fc.oneof(
  { weight: 8, arbitrary: fc.constant(sale) },
  { weight: 4, arbitrary: stock.map((stock) => ofFirstPack({ stock })) },
  { weight: 2, arbitrary: fc.constantFrom(1, 3).map((pounds) => ofFirstPack({ pounds })) },
  fc.option(details).map((next) => () => next),
)
const views = fc.record({
  groups: fc.constantFrom<string[]>([], [], ["club"]),
  slug: fc.constantFrom(...SHELVES),
  search: fc
    .tuple(
      fc.constantFrom(...WORDS),
      fc.constantFrom("relevance", "popularity", ...SORTS),
      fc.subarray(FILTERS, { maxLength: 2 }),
    )
    .map(([q, sort, filters]) => [`q=${q}`, `sort=${sort}`, ...filters].join("&")),
})

function shownBy(index: CatalogueIndex, slug: string, search: string) {
  const [shelf, first] = [index.shelf(slug), index.product("p0")]
  const home = homeRows(index)
  return {
    listing: listing(index, slug, search),
    isStocked: shelf && index.hasProducts(shelf),
    home: { ...home, selection: home.selection() },
    cuisines: cuisinesPage(index),
    product: first && productPage(index, first),
  }
}

it("shows after any changes just what a newly built index shows", () => {
  const round = fc.record({
    changes: fc.array(fc.tuple(fc.nat(COUNT - 1), steps), { minLength: 1, maxLength: 3 }),
    // Each listing is left alone for some rounds, so that it has several to catch up on.
    looked: fc.subarray([0, 1, 2, 3, 4, 5]),
  })
  fc.assert(
    fc.property(
      fc.array(details, { minLength: COUNT, maxLength: COUNT }),
      fc.array(views, { minLength: 6, maxLength: 6 }),
      fc.array(round, { minLength: 8, maxLength: 8 }),
      (first, views, rounds) => {
        const held: (Details | null)[] = [...first]
        const build = () =>
          indexOf(...held.flatMap((each, n) => (each ? toRecord(`p${n}`, each) : [])))
        const index = build()
        for (const { changes, looked } of rounds) {
          const fresh = build()
          for (const { groups, slug, search } of looked.map((n) => views[n]))
            expect(shownBy(index.forGroups(groups), slug, search)).toEqual(
              shownBy(fresh.forGroups(groups), slug, search),
            )
          for (const [n, step] of changes) {
            const next = (held[n] = step(held[n]))
            if (next) index.put(toEntry(toRecord(`p${n}`, next), NOW))
            else index.remove(`p${n}`)
          }
        }
      },
    ),
    { seed: 22, numRuns: 40 },
  )
})

const soy = product("soy", { title: "Soy Sauce", categoryIds: ["c2"], unitsSold: 1 })
const tamari = product("tamari", { title: "Tamari Sauce", categoryIds: ["c2"] })
const wok = product("wok", { title: "Wok", categoryIds: ["c4"] })

function withStock(record: ProductRecord, stock: number, unitsSold = 5) {
  return toEntry({ ...record, unitsSold, variants: [variant(record.id, { stock })] }, NOW)
}

it("works no listing or search out again for a sale", () => {
  const index = indexOf(soy, tamari, wok)
  const look = () => [listing(index, "c2"), listing(index, "all", "q=tamari"), listing(index, "c4")]
  look()
  index.put(withStock(tamari, 6))
  const [sauces, found] = look()
  expect(ids(sauces.products)).toEqual(["tamari", "soy"])
  expect(found.products[0].pack.stock).toBe(6)
  expect(index.lookups).toEqual({ hits: 3, misses: 3 })
})

it("leaves alone what does not show a pack that has sold out", () => {
  const index = indexOf(soy, tamari, wok)
  const matches = (slug: string, search: string) =>
    index.filter(index.shelf(slug)!, readListingQuery(new URLSearchParams(search))).matches
  const [woks, found] = [matches("c4", ""), matches("all", "q=wok")]
  expect(matches("c2", "stock=1")).toHaveLength(2)
  index.put(withStock(tamari, 0))
  expect(matches("c4", "")).toBe(woks)
  expect(matches("all", "q=wok")).toBe(found)
  expect(matches("c2", "stock=1")).toHaveLength(1)
})

it("works out afresh a listing that has missed more changes than are kept", () => {
  const index = indexOf(soy, tamari, wok)
  listing(index, "c2")
  index.put(withStock(tamari, 6))
  for (let sold = 0; sold < 4100; sold += 1) index.put(withStock(wok, 9, sold))
  expect(ids(listing(index, "c2").products)).toEqual(["tamari", "soy"])
})
