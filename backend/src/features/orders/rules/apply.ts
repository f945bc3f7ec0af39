import { worthOfUnits } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import { applyPicked, applyPickingBegun, tellPicker } from "./apply-picking"
import { applyProblemReported, closeSpentProblems, meetProblems } from "./apply-problems"
import type { Entry, EventOf, LineUnits } from "./events"
import { byId, type LineState, type OrderState, type Parcel } from "./state"

function count(
  state: OrderState,
  lines: LineUnits[],
  tally: "packed" | "shipped" | "returned",
  sign = 1,
): void {
  for (const { lineId, units } of lines) byId(state.lines, lineId)[tally] += sign * units
}

function moveParcel(state: OrderState, id: string, stage: Parcel["stage"]): Parcel {
  if (stage !== "unpacked") state.shown = null
  return Object.assign(byId(state.parcels, id), { stage })
}

function stopExpecting(state: OrderState, returnId: string, lines: LineUnits[]): void {
  const awaited = (state.returns.get(returnId) ?? []).map(({ lineId, units }) => ({
    lineId,
    units: units - (lines.find((line) => line.lineId === lineId)?.units ?? 0),
  }))
  state.returns.set(
    returnId,
    awaited.filter(({ units }) => units > 0),
  )
}

/** Whole units go by their number, because points may have left them little or no price in money. */
function shareCredited({ left }: LineState, units: number, pence: number): number {
  const isForUnits = units > 0 && pence === worthOfUnits(left, units)
  return isForUnits ? units / left.units : pence && pence / left.pence
}

function wholePointsBack({ lines }: OrderState): number {
  const exact = sum(lines.map(({ pointsSpent, pointsLeft }) => pointsSpent - pointsLeft))
  return Math.floor(Number(exact.toFixed(6)))
}

function applyCredit(state: OrderState, credit: EventOf<"credited">): void {
  for (const { lineId, units, pence, vatPence, returned, share } of credit.lines) {
    const line = byId(state.lines, lineId)
    line.pointsLeft *= 1 - (share ?? shareCredited(line, units, pence))
    line.left.units -= units
    line.left.pence -= pence
    line.left.vatPence -= vatPence
    if (returned) line.returnsCredited += units
  }
  for (const left of state.deliveryLeft) {
    const taken = credit.delivery.find(({ rate }) => rate === left.rate)
    left.pence -= taken?.pence ?? 0
    left.vatPence -= taken?.vatPence ?? 0
  }
  const pence = sum([...credit.lines, ...credit.delivery].map((part) => part.pence))
  const points = wholePointsBack(state) - sum(state.credits.map((earlier) => earlier.points))
  state.credits.push({ ...credit, pence, points })
}

function applyDispute(
  state: OrderState,
  { kind: _kind, ...dispute }: EventOf<"disputeMoved">,
): void {
  const earlier = state.disputes.find(({ disputeId }) => disputeId === dispute.disputeId)
  const wasLost = Boolean(earlier?.wasLost) || dispute.status === "lost"
  if (earlier) Object.assign(earlier, dispute, { wasLost })
  else state.disputes.push({ ...dispute, wasLost, accepted: false })
}

/** Moves the state on by one entry. It judges nothing: an action checks before it writes. */
export function apply(state: OrderState, { at, event }: Entry): void {
  state.version += 1
  tellPicker(state, event)
  switch (event.kind) {
    case "paymentAsked":
      state.paymentAskedAt.push(at)
      break
    case "putOnAccount":
      state.dueDay = event.dueDay
      break
    case "pageOpened":
      state.page = { ...event, at }
      break
    case "pageClosed":
      state.page = null
      break
    case "paid":
      state.payment = { ...event, at }
      state.page = null
      break
    case "pickingBegun":
      applyPickingBegun(state, event, at)
      break
    case "pickingPutBack":
      state.picking = null
      break
    case "picked":
      applyPicked(state, event, at)
      break
    case "missing": {
      const line = byId(state.lines, event.lineId)
      line.missing += event.units
      line.dropped += Math.min(event.units, line.quantity - line.dropped - line.packed)
      break
    }
    case "packed":
      state.parcels.push({
        id: event.parcelId,
        stage: "packed",
        lines: event.lines,
        batches: event.batches,
        tracking: [],
        quiet: false,
      })
      count(state, event.lines, "packed")
      break
    case "promiseWaived":
      for (const lineId of event.lineIds) byId(state.lines, lineId).waived = true
      break
    case "unpacked":
      count(state, moveParcel(state, event.parcelId, "unpacked").lines, "packed", -1)
      break
    case "shipped": {
      const parcel = moveParcel(state, event.parcelId, "shipped")
      Object.assign(parcel, {
        tracking: event.tracking,
        quiet: event.quiet,
        additions: event.additions,
      })
      count(state, parcel.lines, "shipped")
      state.heldTracking = []
      break
    }
    case "delivered":
      moveParcel(state, event.parcelId, "delivered")
      state.missed = null
      break
    case "parted":
      state.parted = { ...event, position: state.version - 1 }
      break
    case "rejoined":
      state.parted = null
      break
    case "idChecked":
      state.idChecked = true
      break
    case "slotMoved":
      state.slot = event.slot
      if (state.missed) state.missed.isRebooked = true
      break
    case "notDelivered":
      state.missed = { ...event, at, isRebooked: false }
      break
    case "sentAgain":
      state.missed = null
      break
    case "tracked":
      if (event.parcelId) byId(state.parcels, event.parcelId).tracking = event.tracking
      else state.heldTracking = event.tracking
      break
    case "shown":
      state.shown = event.status
      // A delivery that is undone needs its check made afresh, and one that is restored is not missed.
      if (event.status) state.idChecked = false
      else if (!state.parcels.some(({ stage }) => stage === "shipped")) state.missed = null
      break
    case "decided":
      state.stillSend = event.send
      break
    case "returnAsked":
      state.returns.set(event.returnId, event.lines)
      count(state, event.lines, "returned")
      break
    case "returnReceived":
      stopExpecting(state, event.returnId, event.lines)
      break
    case "returnCancelled":
      stopExpecting(state, event.returnId, event.lines)
      count(state, event.lines, "returned", -1)
      break
    case "credited":
      meetProblems(state, event)
      applyCredit(state, event)
      closeSpentProblems(state)
      break
    case "problemReported":
      applyProblemReported(state, event, at)
      break
    case "problemSettled":
      byId(state.problems, event.problemId).status = event.outcome
      break
    case "takenOut":
      for (const tally of ["missing", "dropped", "takenOut"] as const)
        byId(state.lines, event.lineId)[tally] += event.units
      break
    case "refundAsked":
    case "repaid": {
      const byHand = event.kind === "repaid"
      state.refunds.push({
        ...{ id: event.refundId, pence: event.pence, at, byHand, stripeId: null, cause: "" },
        status: byHand ? "paid" : "asked",
        reports: byHand ? ["paid"] : [],
      })
      if (byHand) state.failedPence = 0
      break
    }
    case "refundMoved": {
      const { status, stripeId, cause } = event
      const refund = Object.assign(byId(state.refunds, event.refundId), { status, stripeId, cause })
      refund.reports.push(status)
      if (status === "failed") state.failedPence += refund.pence
      break
    }
    case "refundWithdrawn":
      state.refunds = state.refunds.filter(({ id }) => id !== event.refundId)
      break
    case "refundRetried":
      state.failedPence = 0
      break
    case "disputeMoved":
      applyDispute(state, event)
      break
    case "disputeAccepted":
      for (const dispute of state.disputes)
        dispute.accepted ||= dispute.disputeId === event.disputeId
      break
    case "cancelled":
      state.cancelled = event.cause
      break
    case "corrected":
      if (event.part === "email") state.emailChanges += 1
      break
    case "acknowledged":
      state.acknowledged.push(event.concernId)
      break
    case "checked":
      state.creditsWhenChecked = state.credits.length
      break
    default:
      event satisfies never
  }
}
