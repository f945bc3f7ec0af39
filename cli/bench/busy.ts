import { setTimeout as sleep } from "node:timers/promises"
import { Failure } from "../failure"
import type { Target } from "./bench-shop"
import { type Call, type Figures, measure, median, rounded } from "./load"
import { awaitRecords } from "./orders"
import { crowdOf, type Shopper } from "./shopper"
import { type Ask, pickAndDispatch, signIn } from "./staff"
import { prepareWorkloads } from "./workloads"

const ROUNDS = 3
const ORDER_EVERY_SECONDS = 2
/** In a round. The first is placed before the clock starts, so that the shop is already busy. */
const ORDERS = 5
const IDLE_SECONDS = 4
const TICK_MS = 100

type Listing = Pick<Figures, "perSecond" | "medianMs">

interface Busyness {
  ratio: number
  results: { idle: Listing; busy: Listing & { ordersPlaced: number; ordersPicked: number } }
}

async function browse(next: () => Call, seconds: number): Promise<Figures> {
  const figures = await measure(next, { clients: 16, seconds })
  if (figures.errors > 0) throw new Failure(`${figures.errors} listings failed`)
  return figures
}

/** One order after another, until `signal`. The one in hand is then finished without pauses. */
async function keepPicking(ask: Ask, waiting: string[], signal: AbortSignal): Promise<number> {
  const walkToShelf = (): Promise<void> => sleep(TICK_MS, undefined, { signal }).catch(() => {})
  let picked = 0
  for (; !signal.aborted; picked++) {
    const id = waiting.shift()
    if (!id) throw new Failure("The staff ran out of orders to pick")
    await pickAndDispatch(ask, id, walkToShelf)
  }
  return picked
}

/** On time, however long the orders before it take. */
async function buyInTurn(shopper: Shopper, turn: number): Promise<void> {
  await sleep(turn * ORDER_EVERY_SECONDS * 1000)
  await shopper.buy()
}

function averageOf(rounds: Figures[]): Listing {
  return {
    perSecond: rounded(
      rounds.reduce((sum, { perSecond }) => sum + perSecond, 0) / rounds.length,
      1,
    ),
    medianMs: median(rounds.map(({ medianMs }) => medianMs)),
  }
}

/** Listings while the shop trades, over listings while it does not, in alternate rounds. */
export async function measureBusy(target: Target): Promise<Busyness> {
  console.error("• Measuring a busy shop")
  const listing = (await prepareWorkloads(target)).listing.ours
  const [crowd, ask] = [await crowdOf(target), await signIn(target)]
  const earlier = await crowd(ORDERS)
  for (const shopper of earlier) await shopper.buy()
  const waiting = await awaitRecords(target, earlier)
  await browse(listing, 2 * IDLE_SECONDS)

  const [idle, busy] = [[await browse(listing, IDLE_SECONDS)], [] as Figures[]]
  let ordersPicked = 0
  while (busy.length < ROUNDS) {
    const [shoppers, closing] = [await crowd(ORDERS), new AbortController()]
    const browseMeanwhile = async (): Promise<void> => {
      await browse(listing, ORDER_EVERY_SECONDS)
      busy.push(await browse(listing, (ORDERS - 1) * ORDER_EVERY_SECONDS))
    }
    const [picked] = await Promise.all([
      keepPicking(ask, waiting, closing.signal),
      browseMeanwhile().finally(() => closing.abort()),
      ...shoppers.map(buyInTurn),
    ])
    ordersPicked += picked
    waiting.push(...(await awaitRecords(target, shoppers)))
    // Unmeasured, so that the idle shop does not pay to work out again what the sales changed.
    await browse(listing, 2)
    idle.push(await browse(listing, IDLE_SECONDS))
  }
  const results = {
    idle: averageOf(idle),
    busy: { ...averageOf(busy), ordersPlaced: ROUNDS * ORDERS, ordersPicked },
  }
  return { ratio: rounded(results.busy.perSecond / results.idle.perSecond), results }
}
