import type { MedusaContainer, UserDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { assembleAddress } from "#contracts/checkout/details"
import { describeAllergens } from "#contracts/labels/describe-allergens"
import type { ManagedLine, ManagedOrder, ManagedOrderRow } from "#contracts/orders/managed-order"
import { soldLineSchema } from "#contracts/orders/sale"
import { describeBatch } from "#contracts/stock/date-mark"
import { readDocuments } from "#features/books"
import { carrierOf, trackingNumberOf } from "./actions/tracking"
import { coldWaitOf } from "./arrival"
import {
  describeAdditions,
  isCancelledWithFirst,
  isJoined,
  whyNoMore,
  withAdditions,
} from "./rules/additions"
import { linesAsPacked, standsInFor } from "./rules/changes"
import { concernsOf } from "./rules/concerns"
import { deliveryLeftPence, returnedPence } from "./rules/credits"
import {
  isDispatched,
  missableUnits,
  restockableUnits,
  sentParcels,
  shortUnits,
  statusOf,
  unitsToPack,
  unitsToSend,
} from "./rules/goods"
import { whySlotIsFixed } from "./rules/handover"
import { describeEvent } from "./rules/history"
import { holdOf } from "./rules/holds"
import { moneyOf, netPence, paymentStatusOf, refundedPence } from "./rules/money"
import type { Order } from "./rules/order"
import type { LineState } from "./rules/state"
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
  return linesAsPacked(order).map((line) => {
    const { missing, swapped, takenOut, returned, weighedGrams, left } = line
    return {
      ...{ ...soldLineSchema.parse(line), missing, swapped, takenOut, returned, weighedGrams },
      short: shortUnits(line),
      substitute: line.replaces
        ? { inPlaceOf: standsInFor(order, line.id), allergens: describeAllergens(line.allergens) }
        : null,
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

function readStaff(container: MedusaContainer, { entries }: Order): Promise<UserDTO[]> {
  const id = [...new Set(entries.flatMap(({ authorId }) => authorId ?? []))]
  return id.length > 0
    ? container.resolve(Modules.USER).listUsers({ id }, { withDeleted: true })
    : Promise.resolve([])
}

function pickingOf({ state }: Order, staff: UserDTO[]): ManagedOrder["picking"] {
  const nameOf = (id: string | null): string => {
    const user = staff.find((one) => one.id === id)
    return [user?.first_name, user?.last_name].filter(Boolean).join(" ") || user?.email || "Someone"
  }
  const [{ picking }, last] = [state, state.picks.at(-1)]
  if (picking) return { by: nameOf(picking.pickerId), at: picking.since, tote: picking.tote }
  return last ? { by: nameOf(last.pickerId), at: last.at, tote: null } : null
}

function historyOf(order: Order, staff: UserDTO[]): ManagedOrder["history"] {
  return order.entries
    .filter(({ event }) => event.kind !== "pageOpened" || order.sale.source !== "checkout")
    .map(({ at, authorId, event }) => ({
      at,
      by: staff.find((user) => user.id === authorId)?.email ?? null,
      text: describeEvent(order, event),
    }))
}

export function rowOf(order: Order): ManagedOrderRow {
  const { sale, head } = order
  const { contact } = head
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
    slot: order.state.slot,
  }
}

export async function toManagedOrder(
  container: MedusaContainer,
  order: Order,
): Promise<ManagedOrder> {
  const { sale, head } = order
  const { contact } = head
  const [documents, staff] = await Promise.all([
    readDocuments(container, order.id),
    readStaff(container, order),
  ])
  const lines = linesOf(order)
  return {
    ...rowOf(order),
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
    canMoveSlot: whySlotIsFixed(order, "staff", new Date()) === null,
    joint: {
      first: order.first && { id: order.first.id, number: order.first.number },
      isJoined: isJoined(order),
      additions: describeAdditions(order),
      restockable: order.additions
        .filter(isCancelledWithFirst)
        .flatMap((addition) =>
          linesOf(addition).flatMap((line) =>
            line.restockable > 0
              ? { ...line, addition: { id: addition.id, number: addition.number } }
              : [],
          ),
        ),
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
    picking: pickingOf(order, staff),
    history: historyOf(order, staff),
    lines,
    documents: [...documents.values()].map(({ kind, number }) => ({ kind, number })),
    untaxed: sale.breakdown.untaxed,
  }
}
