import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { describeError } from "./describe-error"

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
