import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { assembleAddress } from "#contracts/checkout/details"
import type { ManagedLine, ManagedOrder } from "#contracts/orders/managed-order"
import { describeBatch } from "#contracts/stock/date-mark"
import { readDocuments } from "#features/books"
import { carrierOf, trackingNumberOf } from "./actions/tracking"
import { coldWaitOf } from "./arrival"
import { describeAdditions, isJoined, whyNoMore, withAdditions } from "./rules/additions"
import { concernsOf } from "./rules/concerns"
import { deliveryLeftPence, returnedPence } from "./rules/credits"
import {
  isDispatched,
  missableUnits,
  restockableUnits,
  sentParcels,
  statusOf,
  unitsToPack,
  unitsToSend,
} from "./rules/goods"
import { whySlotIsFixed } from "./rules/handover"
import { describeEvent } from "./rules/history"
import { holdOf } from "./rules/holds"
import { moneyOf, netPence, paymentStatusOf, refundedPence } from "./rules/money"
import type { Order } from "./rules/order"
import { byId, type LineState } from "./rules/state"
import { batchesFor, unitsShort } from "./rules/stock-holds"
import { flagsOf } from "./rules/summary"

function describeBatches(order: Order, line: LineState): string[] {
  const toTake = batchesFor(order, [{ lineId: line.id, units: unitsToPack(order, line) }])
  const packed = order.state.parcels
    .flatMap(({ stage, batches }) => (stage === "unpacked" ? [] : batches))
    .filter(({ lineId }) => lineId === line.id)
  const [verb, batches] = unitsToPack(order, line) > 0 ? ["Take", toTake] : ["Packed", packed]
  const matters = batches.some(({ code, date }) => code || date)
  const lacking = unitsShort(order, line, "lacking")
  return [
    ...(matters ? batches.map((batch) => `${verb} ${batch.units}: ${describeBatch(batch)}`) : []),
    ...(lacking > 0 ? [`No stock for ${lacking}`] : []),
  ]
}

function linesOf(order: Order): ManagedLine[] {
  return order.sale.lines.map((sold) => {
    const line = byId(order.state.lines, sold.id)
    const { missing, returned, left } = line
    return {
      ...{ ...sold, missing, returned },
      sent: line.shipped,
      toSend: unitsToSend(order, line),
      packed: unitsToSend(order, line) - unitsToPack(order, line),
      batches: describeBatches(order, line),
      missable: missableUnits(line),
      restockable: restockableUnits(order, line),
      left: { units: left.units, pence: left.pence },
    }
  })
}

async function readHistory(
  container: MedusaContainer,
  order: Order,
): Promise<ManagedOrder["history"]> {
  const id = [...new Set(order.entries.flatMap(({ authorId }) => authorId ?? []))]
  const staff =
    id.length > 0
      ? await container.resolve(Modules.USER).listUsers({ id }, { withDeleted: true })
      : []
  return order.entries
    .filter(({ event }) => event.kind !== "pageOpened" || order.sale.source !== "checkout")
    .map(({ at, authorId, event }) => ({
      at,
      by: staff.find((user) => user.id === authorId)?.email ?? null,
      text: describeEvent(order, event),
    }))
}

export async function toManagedOrder(
  container: MedusaContainer,
  order: Order,
): Promise<ManagedOrder> {
  const { sale, head } = order
  const { contact } = head
  const [documents, history] = await Promise.all([
    readDocuments(container, order.id),
    readHistory(container, order),
  ])
  const lines = linesOf(order)
  return {
    id: order.id,
    number: order.number,
    customer: contact.company || `${contact.firstName} ${contact.lastName}`,
    placedAt: head.placedAt,
    status: statusOf(order),
    paymentStatus: paymentStatusOf(order),
    totalPence: sale.breakdown.totalPence,
    seeded: sale.source === "demo",
    flags: flagsOf(order),
    dispatched: isDispatched(order),
    trackingNumber: trackingNumberOf(order),
    carrier: carrierOf(order),
    tracking: sentParcels(order).flatMap(({ tracking }) => tracking.map(({ number }) => number)),
    recipient: {
      name: `${contact.firstName} ${contact.lastName}${contact.romanName && ` (${contact.romanName})`}`,
      company: contact.company,
      address: assembleAddress(contact) ?? "",
      phone: contact.phone,
    },
    email: contact.email,
    hold: holdOf(order),
    deliveryName: sale.delivery.name,
    deliveryExtras: sale.delivery.extras,
    kind: sale.delivery.kind,
    slot: order.state.slot,
    canMoveSlot: whySlotIsFixed(order, "staff", new Date()) === null,
    joint: {
      first: order.first && { id: order.first.id, number: order.first.number },
      isJoined: isJoined(order),
      additions: describeAdditions(order),
      canAdd: whyNoMore(order.first ?? order) === null,
    },
    note: contact.note,
    coldWait: coldWaitOf(order),
    idCheck: withAdditions(order).some((one) =>
      one.state.lines.some(
        (line) => line.ageRestricted && line.shipped + unitsToSend(one, line) > 0,
      ),
    ),
    money: moneyOf(order),
    refundedPence: refundedPence(order),
    refundablePence: netPence(order),
    deliveryLeftPence: deliveryLeftPence(order),
    returnedPence: returnedPence(order),
    concerns: concernsOf(order),
    history,
    lines,
    documents: [...documents.values()].map(({ kind, number }) => ({ kind, number })),
    untaxed: sale.breakdown.untaxed,
  }
}
