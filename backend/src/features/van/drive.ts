import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { formatSlot, slotIdOf } from "#contracts/delivery/slot"
import type { SetOutInput } from "#contracts/van/routes"
import type { SetOutReport, Stop } from "#contracts/van/run"
import {
  changeRealOrder,
  type Order,
  packWith,
  readOrder,
  setOut,
  turnDownAtDoor,
} from "#features/orders"
import { describeError } from "#platform/describe-error"
import { invalid, Refusal } from "#platform/refusal"
import { readStop, vanSlotOf } from "./stops"

const FAULT = "The shop could not finish with it. Press Set out again."

interface StopRequest {
  scope: MedusaContainer
  auth_context: { actor_id: string }
}

/** Each action asks for a state, and so needs no key to be safe to repeat. */
export async function changeStop(
  { scope, auth_context: { actor_id: authorId } }: StopRequest,
  id: string,
  action: (order: Order) => void,
): Promise<Stop> {
  const changed = await changeRealOrder(scope, id, { authorId }, (order) => {
    vanSlotOf(order)
    action(order)
  })
  return readStop(scope, changed)
}

/** Each is reported on its own order, which may be an addition. A manager settles it. */
export async function recordTurnedDown(
  { scope, auth_context: { actor_id: authorId } }: StopRequest,
  id: string,
  lineIds: string[],
): Promise<void> {
  if (lineIds.length === 0) return
  const first = await readOrder(scope, id)
  for (const { id, state } of [first, ...first.additions])
    if (state.lines.some((line) => lineIds.includes(line.id)))
      await changeRealOrder(scope, id, { authorId }, (order) => turnDownAtDoor(order, lineIds))
}

/** Each order goes or stays by itself. */
export async function setOutStops(
  req: StopRequest,
  { stops, early }: SetOutInput,
): Promise<SetOutReport> {
  const report: SetOutReport = { out: [], refused: [] }
  for (const { id, slotId, packedWith } of stops) {
    try {
      const stop = await changeStop(req, id, (order) => {
        const slot = vanSlotOf(order)
        if (slotIdOf(slot) !== slotId) throw invalid(`It has been moved to ${formatSlot(slot)}.`)
        packWith(order, packedWith)
        setOut(order, early)
      })
      report.out.push(stop)
    } catch (error) {
      report.refused.push({ id, reason: error instanceof Refusal ? error.message : FAULT })
      if (!(error instanceof Refusal))
        req.scope
          .resolve(ContainerRegistrationKeys.LOGGER)
          .error(`Could not set out ${id}: ${describeError(error)}`)
    }
  }
  return report
}
