import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { DispatchResult } from "#contracts/queue/queue"
import type { DispatchInput } from "#contracts/queue/routes"
import { changeOrder, dispatchUnseen } from "#features/orders"
import { describeError } from "#platform/describe-error"
import { Refusal } from "#platform/refusal"

const FAULT = "The shop could not finish with it. Dispatch it again: nothing is sent twice."

/** Each order goes or stays by itself. It asks for a state, and so needs no key to be safe to repeat. */
export async function dispatchOrders(
  container: MedusaContainer,
  authorId: string,
  { ids, ...vouched }: DispatchInput,
): Promise<DispatchResult[]> {
  const results: DispatchResult[] = []
  for (const id of new Set(ids)) {
    const result: DispatchResult = { id, outcome: "gone", reason: null }
    try {
      await changeOrder(container, id, { authorId }, (order) => {
        if (dispatchUnseen(order, vouched)) result.outcome = "sent"
      })
      results.push(result)
    } catch (error) {
      results.push({
        id,
        outcome: "refused",
        reason: error instanceof Refusal ? error.message : FAULT,
      })
      if (!(error instanceof Refusal))
        container
          .resolve(ContainerRegistrationKeys.LOGGER)
          .error(`Could not dispatch ${id}: ${describeError(error)}`)
    }
  }
  return results
}
