import type { Breakdown } from "#contracts/common/breakdown"
import { allocate, sum } from "#contracts/common/pence"
import { fromMedusaAddress } from "#medusa/rules/address"
import type { PlacedOrder } from "#medusa/tables/placed-orders"
import type { OrderTraces } from "#medusa/tables/unledgered-orders"
import { orderOfCheckout } from "./new-order"
import {
  creditOfRest,
  creditOfReturnsAt,
  creditOfUnits,
  type CreditParts,
  creditProRata,
  penceOf,
  returnedPence,
} from "./rules/credits"
import { reachedStatus } from "./rules/goods"
import { netPence } from "./rules/money"
import { newId, type Order } from "./rules/order"

const SHOWABLE = ["Processing", "Shipped", "Delivered"] as const

type TracedRefund = OrderTraces["refunds"][number]

/** An issued credit note has figures by rate, which stand. This shares them among that rate's lines. */
function partsOfNote(order: Order, { rates }: Breakdown, named: TracedRefund["line"]): CreditParts {
  const isWhole =
    sum(rates.map(({ goods, delivery }) => goods.grossPence + delivery.grossPence)) ===
    netPence(order)
  const lines = rates.flatMap(({ rate, goods }) => {
    const atRate = order.state.lines.filter(({ vatRate }) => vatRate === rate)
    const direct = atRate.map(({ packId, left }) =>
      packId === named?.packId ? Math.min(goods.grossPence, left.pence) : 0,
    )
    const spread = allocate(
      goods.grossPence - sum(direct),
      atRate.map(({ left }, index) => left.pence - (direct[index] ?? 0)),
    )
    const pence = direct.map((own, index) => own + (spread[index] ?? 0))
    const vat = allocate(goods.vatPence, pence)
    return atRate.map(({ id, packId, left }, index) => ({
      lineId: id,
      units: isWhole
        ? left.units
        : packId === named?.packId
          ? Math.min(named.quantity, left.units)
          : 0,
      pence: pence[index] ?? 0,
      vatPence: isWhole ? left.vatPence : (vat[index] ?? 0),
      returned: false,
    }))
  })
  // A note leaves out a rate whose goods cost no money.
  const free = creditOfRest(order).lines.filter(
    ({ lineId }) => isWhole && !lines.some((line) => line.lineId === lineId),
  )
  return {
    lines: [...lines, ...free].filter(
      ({ units, pence, vatPence }) => units > 0 || pence > 0 || vatPence !== 0,
    ),
    delivery: rates
      .map(({ rate, delivery }) => ({
        rate,
        pence: delivery.grossPence,
        vatPence: delivery.vatPence,
      }))
      .filter(({ pence }) => pence > 0),
  }
}

/** For a refund that a crash left with no credit note. */
function partsOfRefund(order: Order, { pence, line: named }: TracedRefund): CreditParts {
  if (pence === netPence(order)) return creditOfRest(order)
  const line = order.state.lines.find(({ packId }) => packId === named?.packId)
  const parts = line && named && { lines: [creditOfUnits(line, named.quantity)], delivery: [] }
  return parts && penceOf(parts) === pence ? parts : creditProRata(order, pence)
}

function addRefund(
  order: Order,
  traces: OrderTraces,
  refund: TracedRefund,
  note: Breakdown | undefined,
): void {
  const { id, at, by: authorId, pence, line: named } = refund
  const line = order.state.lines.find(({ packId }) => packId === named?.packId)
  const parts = note ? partsOfNote(order, note, named) : partsOfRefund(order, refund)
  const stripeId = traces.payment?.refunds?.find((recorded) => recorded.id === id)?.stripeId ?? null
  const reason = line ? "missing" : pence === netPence(order) ? "whole" : "reduced"
  if (line && named)
    order.add({ kind: "missing", lineId: line.id, units: named.quantity }, { at, authorId })
  order.add(
    { kind: "credited", creditId: id, reason, note: refund.note ?? "", ...parts },
    { at, authorId },
  )
  order.add({ kind: "refundAsked", refundId: id, pence }, { at, authorId })
  order.add({ kind: "refundMoved", refundId: id, status: "paid", stripeId, cause: "" }, { at })
}

function addGoods(order: Order, { parcels, returns, missingUnpaid }: OrderTraces): void {
  for (const { id: parcelId, at, shippedAt, deliveredAt, quiet, tracking, ...parcel } of parcels) {
    const leftAt = shippedAt ?? deliveredAt
    // A crash can leave a parcel with no record of its lines. If it left all the same, it was taken for the whole order.
    const rest = order.state.lines.map(({ id, quantity, packed }) => ({
      lineId: id,
      units: quantity - packed,
    }))
    const lines =
      parcel.lines.length > 0 || !leftAt ? parcel.lines : rest.filter(({ units }) => units > 0)
    if (lines.length === 0) continue
    order.add({ kind: "packed", parcelId, lines, locationId: null, batches: [] }, { at })
    if (leftAt)
      order.add({ kind: "shipped", parcelId, tracking, quiet: quiet || !shippedAt }, { at: leftAt })
    if (deliveredAt) order.add({ kind: "delivered", parcelId }, { at: deliveredAt })
  }
  for (const missing of missingUnpaid)
    order.add({ kind: "missing", ...missing }, { at: order.head.placedAt })
  for (const { id: returnId, at, lines } of returns) {
    const asked = lines.map(({ lineId, units }) => ({ lineId, units, reasonId: null, note: null }))
    order.add({ kind: "returnAsked", returnId, lines: asked }, { at })
    const came = lines
      .filter(({ received }) => received > 0)
      .map(({ lineId, received, damaged }) => ({
        lineId,
        units: received,
        fit: received - damaged,
      }))
    if (came.length > 0)
      order.add({ kind: "returnReceived", returnId, lines: came, locationId: null }, { at })
  }
}

/** A return was refunded as a bare amount, which must not be offered again. */
function closeRefundedReturns(order: Order, { refunds, returns: [first] }: OrderTraces): void {
  const bare = refunds.filter(({ line }) => !line)
  const since = bare.find(({ at }) => first && Date.parse(at) >= Date.parse(first.at))
  const last =
    since ?? (sum(bare.map(({ pence }) => pence)) >= returnedPence(order) ? bare.at(-1) : undefined)
  if (!last || returnedPence(order) === 0) return
  const credit = {
    creditId: newId("ref"),
    reason: "returned",
    note: "Refunded as an amount",
  } as const
  order.add(
    { kind: "credited", ...credit, lines: creditOfReturnsAt(order, 0), delivery: [] },
    { at: last.at },
  )
}

/** Writes the ledger that an order from before ledgers would have had. `notes` are its credit notes' figures, by id. */
export function orderFromTraces(
  placed: PlacedOrder,
  traces: OrderTraces,
  notes: Map<string, Breakdown>,
): Order {
  const { payment, metadata, shipTo, email, cancelledAt } = traces
  const order = orderOfCheckout(placed, traces.checkout)
  const { head, sale } = order
  // Staff could correct these on Medusa's page. An erased e-mail address stays erased.
  head.contact = {
    ...head.contact,
    ...(shipTo && fromMedusaAddress(shipTo)),
    email: head.contact.email && (email?.toLowerCase() ?? head.contact.email),
  }
  if (payment?.paidAt) {
    const paid = {
      method: "card",
      pence: sale.breakdown.totalPence,
      intentId: payment.intentId,
    } as const
    order.add({ kind: "paid", ...paid }, { at: payment.paidAt })
  } else if (payment?.released) order.add({ kind: "pageClosed" }, { at: head.placedAt })

  addGoods(order, traces)
  for (const refund of traces.refunds) addRefund(order, traces, refund, notes.get(refund.id))
  closeRefundedReturns(order, traces)
  if (cancelledAt) order.add({ kind: "cancelled", cause: "staff" }, { at: cancelledAt })

  const at = order.entries.at(-1)?.at ?? head.placedAt
  if (metadata?.tracking_number)
    order.add(
      {
        kind: "tracked",
        parcelId: null,
        tracking: [{ number: metadata.tracking_number, url: null, carrier: null }],
      },
      { at },
    )
  const shown = SHOWABLE.find((status) => status === metadata?.status_shown)
  if (shown && metadata?.status_reached === reachedStatus(order))
    order.add({ kind: "shown", status: shown }, { at })
  return order
}
