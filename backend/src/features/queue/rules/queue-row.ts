import { isCold, TEMPERATURES } from "#contracts/catalogue/temperature"
import type { QueueRow } from "#contracts/queue/queue"
import {
  concernsOf,
  hasGoodsToSend,
  holdOf,
  isJoined,
  type Order,
  rowOf,
  stageOf,
  unitsToSend,
  withAdditions,
} from "#features/orders"
import type { Job } from "./sort-work"

/** `job` is that of the order, or of the one with which it travels. */
export function toQueueRow(
  order: Order,
  job: Job | undefined,
  picker: QueueRow["picker"],
): QueueRow {
  const { sale, head, first } = order
  const together = withAdditions(order)
  const lines = together.flatMap((one) =>
    one.state.lines.filter((line) => line.shipped + unitsToSend(one, line) > 0),
  )
  const coldLines = lines.filter(isCold)
  const isOpen = job !== undefined && hasGoodsToSend(order)
  const stage = isJoined(order) && !picker ? stageOf(order) : job?.stage
  return {
    ...rowOf(order),
    postcode: head.contact.postcode,
    deliveryName: sale.delivery.name,
    kind: sale.delivery.kind,
    stage: stage ?? null,
    due: isOpen ? job.due : null,
    hold: isOpen ? holdOf(order) : null,
    concerns: concernsOf(order),
    lineCount: lines.length,
    cold: TEMPERATURES.filter((zone) => coldLines.some(({ temperature }) => temperature === zone)),
    idCheck: lines.some(({ ageRestricted }) => ageRestricted),
    picker,
    additions: together.slice(1).map((one) => ({
      id: one.id,
      number: one.number,
      totalPence: one.sale.breakdown.totalPence,
      stage: stageOf(one),
    })),
    isPartPacked: stage !== "packed" && stageOf(order) === "packed",
    addedTo: first?.number ?? null,
  }
}
