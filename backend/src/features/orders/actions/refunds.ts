import { fullName } from "#contracts/catalogue/naming"
import { formatPence } from "#contracts/common/money"
import type { RefundInput, ShortPick } from "#contracts/orders/inputs"
import { invalid, wrongField } from "#platform/refusal"
import {
  creditMatching,
  creditOfAmount,
  creditOfDelivery,
  creditOfOnlyMatch,
  creditOfRest,
  creditOfReturns,
  creditOfReturnsAt,
  creditOfUnits,
  creditProRata,
  deliveryLeftPence,
  hasMixedRates,
  penceOf,
  returnedPence,
} from "../rules/credits"
import { missableUnits, packedParcels } from "../rules/goods"
import { debtPence, netPence, openDispute } from "../rules/money"
import { newId, type Order } from "../rules/order"
import { addCredit } from "../rules/refunds"
import { changed, lineOfPack, refuseCancelled } from "./checks"
import { unpack } from "./parcels"
import { takeFromParcels } from "./take-out"

const NOTHING_LEFT = "There is nothing left to refund on this order"

/** Gives back what was paid for units that could not be supplied, and leaves the rest to be sent. */
export function refundMissing(order: Order, { packId, quantity, missingBefore }: ShortPick): void {
  refuseCancelled(order)
  const line = lineOfPack(order, packId)
  if (missingBefore !== undefined && missingBefore !== line.missing)
    throw changed(
      `${fullName(line)} has just been refunded. Check the order before refunding more.`,
    )
  const most = missableUnits(line)
  if (quantity > most) {
    const taken = line.returned > 0 ? "returned or refunded" : "refunded"
    throw wrongField(
      "quantity",
      most
        ? `Only ${most} of ${fullName(line)} can still be refunded as missing`
        : `Every ${fullName(line)} has been ${taken} already`,
    )
  }
  // What a picker has packed need not be picked again.
  if (order.state.picks.length > 0) takeFromParcels(order, line, quantity)
  // A parcel that was packed with these units has taken them from stock.
  for (const { id, lines } of packedParcels(order)) {
    const isShort = quantity > line.quantity - line.dropped - line.packed
    if (isShort && lines.some(({ lineId }) => lineId === line.id)) unpack(order, id)
  }
  order.add({ kind: "missing", lineId: line.id, units: quantity })
  if (line.left.units > 0)
    addCredit(order, "missing", { lines: [creditOfUnits(line, quantity)], delivery: [] })
}

/** Staff have said what each penny is for. */
export function refundNamed(order: Order, input: RefundInput): void {
  const credited = order.sale.breakdown.totalPence - netPence(order)
  if (input.creditedBefore !== undefined && input.creditedBefore !== credited)
    throw changed("This order has just been refunded. Check it before refunding more.")
  if (new Set(input.lines.map(({ packId }) => packId)).size < input.lines.length)
    throw invalid("An item can be listed only once")

  const returns = input.returned ? creditOfReturns(order) : []
  const reductions = input.lines.flatMap(({ packId, pence }, index) => {
    const line = lineOfPack(order, packId)
    const returned = returns.find(({ lineId }) => lineId === line.id)
    const most = line.left.pence - (returned?.pence ?? 0)
    if (pence > most)
      throw wrongField(
        `lines.${index}.pence`,
        `Only ${formatPence(most)} of ${fullName(line)} is left to refund`,
      )
    return pence > 0 ? creditOfAmount(line, pence, returned) : []
  })
  if (input.deliveryPence > deliveryLeftPence(order))
    throw wrongField(
      "deliveryPence",
      `Only ${formatPence(deliveryLeftPence(order))} of the delivery is left to refund`,
    )

  const parts = {
    lines: [...returns, ...reductions],
    delivery: creditOfDelivery(order, input.deliveryPence),
  }
  if (penceOf(parts) === 0)
    throw invalid(netPence(order) ? "Give an amount for an item or for the delivery" : NOTHING_LEFT)
  addCredit(order, returns.length > 0 ? "returned" : "reduced", parts, { note: input.note })
}

export function refundTheRest(order: Order): void {
  if (netPence(order) > 0) addCredit(order, "whole", creditOfRest(order))
}

/** For returned goods that were refunded some other way, or are not to be. */
export function closeReturns(order: Order): void {
  if (returnedPence(order) === 0) throw invalid("No returned goods are waiting to be credited")
  addCredit(
    order,
    "returned",
    { lines: creditOfReturnsAt(order, 0), delivery: [] },
    { note: "Nothing more is due" },
  )
}

function checkDebt(order: Order, shownPence: number | undefined): number {
  const pence = debtPence(order)
  if (pence === 0) throw invalid("Nothing is owed to the customer on this order")
  if (openDispute(order))
    throw invalid(
      "Wait for the dispute to end. If it is lost, the customer has the money from their bank.",
    )
  if (shownPence !== undefined && shownPence !== pence)
    throw changed(`The customer is now owed ${formatPence(pence)}. Check the order first.`)
  return pence
}

export function refundAgain(order: Order, shownPence?: number): void {
  checkDebt(order, shownPence)
  if (order.state.payment?.method !== "card")
    throw invalid("This order was not paid by card online")
  order.add({ kind: "refundRetried" })
}

export function markRepaid(order: Order, shownPence?: number): void {
  order.add({ kind: "repaid", refundId: newId("ref"), pence: checkDebt(order, shownPence) })
}

/** Medusa's form gives only an amount, which is taken wherever its VAT is not in doubt. */
export function refundAmount(order: Order, asked: number | undefined, note: string): void {
  const [debt, most] = [debtPence(order), netPence(order)]
  const byCard = order.state.payment?.method === "card"
  if (debt > 0) {
    if (asked !== undefined && asked !== debt)
      throw invalid(
        `${formatPence(debt)} is already owed to the customer. Settle that first, under Order Details.`,
      )
    return byCard ? refundAgain(order) : markRepaid(order)
  }

  const pence = asked ?? most
  if (most === 0) throw invalid(NOTHING_LEFT)
  if (pence < 1 || pence > most)
    throw invalid(`A refund on this order must be from £0.01 to ${formatPence(most)}`)
  const match = creditMatching(order, pence)
  // Medusa's own sum for a return can be a penny out.
  const isForReturns = returnedPence(order) > 0 && Math.abs(pence - returnedPence(order)) <= 1
  if (!match && isForReturns)
    return addCredit(order, "returned", creditProRata(order, pence), { note })
  if (!match && hasMixedRates(order))
    throw invalid(
      `Say which item or delivery this ${formatPence(pence)} is for, since their VAT differs. Press Refund under Order Details.`,
    )
  addCredit(
    order,
    match?.reason ?? "reduced",
    match ?? creditOfOnlyMatch(order, pence) ?? creditProRata(order, pence),
    { note },
  )
}
