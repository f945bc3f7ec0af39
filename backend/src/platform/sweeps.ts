import { setTimeout } from "node:timers/promises"
import type { MedusaContainer } from "@medusajs/framework/types"
import { environment } from "./environment"
import { keepGoing } from "./keep-going"
export interface Sweep {
  task: string
  /** A long one gives up at the signal. */
  run: (container: MedusaContainer, signal: AbortSignal) => Promise<void>
  /** In multiples of SWEEP_SECONDS. */
  every?: number
}

/**
 * Runs each sweep on a timer of its own until `signal`. They are not Medusa jobs, whose schedule is
 * kept in Redis and lost with it.
 */
export async function runSweeps(
  container: MedusaContainer,
  sweeps: Sweep[],
  signal: AbortSignal,
): Promise<void> {
  const unlessStopping = (error: unknown): void => {
    if (!signal.aborted) throw error
  }
  const repeat = async ({ task, run, every = 1 }: Sweep): Promise<void> => {
    const pauseMs = every * environment().SWEEP_SECONDS * 1000
    while (await setTimeout(pauseMs, true, { signal }).catch(() => false))
      await keepGoing(container, task, run(container, signal).catch(unlessStopping))
  }
  await Promise.all(sweeps.map(repeat))
}
