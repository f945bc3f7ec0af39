import { SHOP_KEY_HEADER } from "../../backend/src/contracts/common/refusal"
import { megabytesOf, type Target } from "./bench-shop"
import { type Call, type Figures, measure, rounded } from "./load"
import { openStockCart, prepareRecipeLoads, prepareWorkloads } from "./workloads"

export type Phases = Record<"cold" | "oneClient", Figures> & { sixteenClients?: Figures }

export interface Comparison {
  /** How many times as fast as Medusa's own route. */
  ratios: Record<string, number>
  /** A whole recipe's median over a single item's. */
  recipeOverItem: number
  /** The share of requests whose products, order and counts were already worked out. */
  hitRates: Record<string, number>
  memoryMb: Record<string, number>
  results: Record<string, Record<string, Phases>>
}

const COLD_REQUESTS = 20
const ROUNDS = 3
const BROWSING = ["listing", "search"] as const

async function runPhases(next: () => Call, seconds: number, concurrent: boolean): Promise<Phases> {
  const cold = await measure(next, { clients: 1, seconds: 60, requests: COLD_REQUESTS })
  // Unmeasured, while the JIT compiler and the caches settle.
  await measure(next, { clients: concurrent ? 16 : 1, seconds: 2 * seconds })
  const oneClient = await measure(next, { clients: 1, seconds: seconds / 2 })
  if (!concurrent) return { cold, oneClient }
  return { cold, oneClient, sixteenClients: await measure(next, { clients: 16, seconds }) }
}

/** A machine's speed drifts, so the sides take turns twice more and each keeps its middle round. */
async function steady(sides: [() => Call, Phases][], seconds: number): Promise<void> {
  const rounds = sides.map(([, { sixteenClients }]) => (sixteenClients ? [sixteenClients] : []))
  for (let round = 1; round < ROUNDS; round++) {
    for (const [side, [next]] of sides.entries())
      rounds[side]?.push(await measure(next, { clients: 16, seconds }))
  }
  for (const [side, [, phases]] of sides.entries()) {
    const inOrder = rounds[side]?.toSorted((a, b) => a.perSecond - b.perSecond) ?? []
    phases.sixteenClients = inOrder.find(({ errors }) => errors) ?? inOrder[(ROUNDS - 1) / 2]
  }
}

async function lookupsOf({
  backendUrl,
  shopKey,
}: Target): Promise<Record<"hits" | "misses", number>> {
  const reply = await fetch(`${backendUrl}/shop/health`, {
    headers: { [SHOP_KEY_HEADER]: shopKey },
  })
  return ((await reply.json()) as { lookups: Record<"hits" | "misses", number> }).lookups
}

export async function compare(target: Target, seconds: number): Promise<Comparison> {
  const found: Pick<Comparison, "ratios" | "hitRates" | "results"> = {
    ratios: {},
    hitRates: {},
    results: {},
  }
  const workloads = await prepareWorkloads(target, await openStockCart(target))
  for (const [name, sides] of Object.entries(workloads)) {
    console.error(`• Measuring ${name}`)
    // Adds to one cart take turns, so they are compared by their time and not by throughput.
    const concurrent = name !== "addToCart"
    const before = await lookupsOf(target)
    const ours = await runPhases(sides.ours, concurrent ? seconds : seconds / 2, concurrent)
    const after = await lookupsOf(target)
    const stock = await runPhases(sides.stock, seconds, concurrent)
    if (concurrent)
      await steady(
        [
          [sides.ours, ours],
          [sides.stock, stock],
        ],
        seconds,
      )
    const [hits, misses] = [after.hits - before.hits, after.misses - before.misses]
    if (hits + misses > 0) found.hitRates[name] = rounded(hits / (hits + misses))
    found.results[name] = { ours, stock }
    if ([ours, stock].flatMap(Object.values<Figures>).some(({ errors }) => errors > 0)) {
      console.error(`• Some requests failed, so ${name} has no ratio`)
      continue
    }
    found.ratios[name] = rounded(
      ours.sixteenClients && stock.sixteenClients
        ? ours.sixteenClients.perSecond / stock.sixteenClients.perSecond
        : stock.oneClient.medianMs / ours.oneClient.medianMs,
    )
  }
  const loads = await prepareRecipeLoads(target)
  const recipe = await runPhases(loads.recipe, seconds / 4, false)
  const item = await runPhases(loads.item, seconds / 4, false)
  const { backend, storefront } = target.pids
  return {
    ...found,
    results: { ...found.results, newCart: { recipe, item } },
    recipeOverItem: rounded(recipe.oneClient.medianMs / item.oneClient.medianMs),
    memoryMb: { backend: megabytesOf(backend), storefront: megabytesOf(storefront) },
  }
}

/** Our listing and search alone, as the measure for a larger shop. */
export async function measureBrowsing(
  target: Target,
  seconds: number,
): Promise<Record<string, Phases>> {
  const [workloads, phases] = [await prepareWorkloads(target), {} as Record<string, Phases>]
  for (const name of BROWSING) phases[name] = await runPhases(workloads[name].ours, seconds, true)
  return phases
}

export function growthOver(
  usual: Record<string, Phases>,
  results: Comparison["results"],
): Record<string, number> {
  const growth = (name: string, phase: keyof Phases): number =>
    rounded(
      (results[name]?.ours?.[phase]?.medianMs ?? NaN) / (usual[name]?.[phase]?.medianMs ?? NaN),
    )
  return Object.fromEntries(
    BROWSING.flatMap((name) => [
      [name, growth(name, "oneClient")],
      [`${name}Cold`, growth(name, "cold")],
    ]),
  )
}
