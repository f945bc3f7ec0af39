import { setTimeout } from "node:timers/promises"
import type { MedusaContainer } from "@medusajs/framework/types"
import { environment } from "#platform/environment"
import { keepGoing } from "#platform/keep-going"
import { settleCheckouts } from "./features/checkout/sweep-checkouts"
import { forgetOldViews } from "./features/community/reactions"
import { archiveEndedSessions } from "./features/live/sessions"
import { clearOldMail } from "./features/mail/clear-old-mail"
import { nudgeSender } from "./features/mail/sender"
import { findRefunds } from "./features/orders/find-refunds"
import { writeUpOrders } from "./features/orders/write-up-orders"
import { clearSpentRecords } from "./features/privacy/clear-spent-records"
import { forgetOldPlays } from "./features/videos/count-play"

interface Sweep {
  task: string
  run: (container: MedusaContainer) => Promise<void>
  /** In multiples of SWEEP_SECONDS. */
  every?: number
}

const SWEEPS: Sweep[] = [
  { task: "settle checkouts", run: settleCheckouts },
  { task: "find Stripe's refunds", run: findRefunds },
  { task: "write up orders", run: writeUpOrders },
  { task: "send mail", run: async (container) => nudgeSender(container) },
  { task: "clear old mail", run: clearOldMail },
  { task: "archive live sessions", run: archiveEndedSessions },
  { task: "forget plays", run: forgetOldPlays },
  { task: "forget views", run: forgetOldViews },
  { task: "clear spent records", run: clearSpentRecords, every: 10 },
]

/**
 * Runs each sweep on a timer of its own until `signal`. They are not Medusa jobs, whose schedule is
 * kept in Redis and lost with it. Every sweep is safe beside itself in another worker.
 */
export async function runSweeps(container: MedusaContainer, signal: AbortSignal): Promise<void> {
  const repeat = async ({ task, run, every = 1 }: Sweep): Promise<void> => {
    const pauseMs = every * environment().SWEEP_SECONDS * 1000
    while (await setTimeout(pauseMs, true, { signal }).catch(() => false))
      await keepGoing(container, task, run(container))
  }
  await Promise.all(SWEEPS.map(repeat))
}
