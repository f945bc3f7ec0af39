import { MAX_TICKED } from "../../backend/src/contracts/queue/queue"
import { type Target, whilePaused } from "./bench-shop"
import { measure, median, millisecondsOf, rounded, sendOrFail } from "./load"
import { awaitRecords } from "./orders"
import { crowdOf } from "./shopper"
import { signIn } from "./staff"
import { prepareWorkloads } from "./workloads"

/** How often each is timed in one turn. */
const SAMPLES = { cart: 20, listing: 40, queue: 6, checkout: 1 }
const WORKS = Object.keys(SAMPLES) as Work[]
const WARMING_TURNS = 3
const TURNS = 17

type Work = keyof typeof SAMPLES
type Times = Record<Work, number[]>

interface Pair {
  smallMs: number
  largeMs: number
  ratio: number
}

export interface Slowdown {
  /** The worst of the four medians. */
  ratio: number
  results: Record<string, Pair>
}

/** Gives a function that takes one turn at the shop, with one client. */
async function prepareTurns(target: Target): Promise<(times: Times) => Promise<void>> {
  const { addToCart, listing } = await prepareWorkloads(target)
  const [crowd, ask] = [await crowdOf(target), await signIn(target)]
  await measure(listing.ours, { clients: 16, seconds: 4 })
  return async (times) => {
    const shoppers = await crowd(SAMPLES.checkout)
    const works: Record<Work, (sample: number) => Promise<unknown>> = {
      cart: () => sendOrFail(addToCart.ours()),
      listing: () => sendOrFail(listing.ours()),
      // What the dashboard asks for as it opens the queue.
      queue: async () => {
        await ask("GET /admin/order-queue", {})
        await ask("GET /admin/shop-orders", { input: { view: "today", limit: MAX_TICKED } })
      },
      checkout: async (sample) => shoppers[sample]?.buy(),
    }
    for (const work of WORKS) {
      for (let sample = 0; sample < SAMPLES[work]; sample++)
        times[work].push(await millisecondsOf(() => works[work](sample)))
    }
    await awaitRecords(target, shoppers)
  }
}

const noTimes = (): Times => ({ cart: [], listing: [], queue: [], checkout: [] })

/**
 * How much slower the large shop is than the small one. They take short turns, because a machine's
 * speed drifts by more than the difference, and each is held still during the other's.
 */
export async function compareShops(small: Target, large: Target): Promise<Slowdown> {
  const [atSmall, atLarge] = [await prepareTurns(small), await prepareTurns(large)]
  const takeTurns = async (turns: number): Promise<[Times, Times]> => {
    const times: [Times, Times] = [noTimes(), noTimes()]
    for (let turn = 0; turn < turns; turn++) {
      await whilePaused(large, () => atSmall(times[0]))
      await whilePaused(small, () => atLarge(times[1]))
    }
    return times
  }
  await takeTurns(WARMING_TURNS)
  const [ofSmall, ofLarge] = await takeTurns(TURNS)
  const pairOf = (work: Work, summarise: (times: number[]) => number): Pair => {
    const [smallMs, largeMs] = [summarise(ofSmall[work]), summarise(ofLarge[work])]
    return {
      smallMs: rounded(smallMs),
      largeMs: rounded(largeMs),
      ratio: rounded(largeMs / smallMs),
    }
  }
  const medians = Object.fromEntries(WORKS.map((work) => [work, pairOf(work, median)]))
  return {
    ratio: Math.max(...Object.values(medians).map(({ ratio }) => ratio)),
    results: { ...medians, slowestCart: pairOf("cart", (times) => Math.max(...times)) },
  }
}
