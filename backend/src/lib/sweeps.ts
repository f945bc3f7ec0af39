import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { environment } from "../environment"
import { describeError } from "./describe-error"

/** The config of a job that makes good whatever was missed, every SWEEP_SECONDS. */
export function everySweep(name: string): {
  name: string
  schedule: { interval: number; concurrency: "forbid" }
} {
  return { name, schedule: { interval: environment().SWEEP_SECONDS * 1000, concurrency: "forbid" } }
}

/** One failure must not stop a sweep. The next sweep meets the same work again. */
export async function keepGoing(
  container: MedusaContainer,
  task: string,
  work: Promise<unknown>,
): Promise<void> {
  await work.catch((error: unknown) => {
    container
      .resolve(ContainerRegistrationKeys.LOGGER)
      .warn(`Could not ${task}: ${describeError(error)}`)
  })
}
