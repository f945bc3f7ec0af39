import { fullName } from "#contracts/catalogue/naming"
import { formatPence } from "#contracts/common/money"
import type { ProblemAnswer, ProblemReport } from "#contracts/orders/inputs"
import { DAYS_TO_REPORT, type ProblemStatus } from "#contracts/orders/problems"
import { invalid, notFound, wrongField } from "#platform/refusal"
import { dueOn } from "../rules/apply-problems"
import { creditOfAmount } from "../rules/credits"
import { returnableUnits, unitsToPack } from "../rules/goods"
import { newId, type Order } from "../rules/order"
import {
  isTooLate,
  mayComeBack,
  problemsOn,
  reportableUnits,
  unsentUnitsOf,
} from "../rules/problems"
import { addCredit } from "../rules/refunds"
import { byId, type LineState, type Problem } from "../rules/state"
import { changed, lineOfPack, refuseCancelled, refuseSeeded } from "./checks"
import { askReturn, receiveReturn } from "./returns"
import { takeFromParcels } from "./take-out"

const SETTLED: Record<Exclude<ProblemStatus, "open">, string> = {
  refunded: "This report has been accepted already.",
  declined: "This report has been declined already.",
  overtaken: "These goods have since been credited in another way, so nothing more is due.",
}

function whyNoneLeft(order: Order, line: LineState, now: Date): string {
  if (line.shipped > 0 && isTooLate(order, now))
    return `It is over ${DAYS_TO_REPORT} days since we sent this order. Please contact us instead.`
  return line.shipped === 0 && line.quantity > line.dropped && problemsOn(order, line).length === 0
    ? `${fullName(line)} has not left the shop yet.`
    : `Every ${fullName(line)} has been reported, returned or refunded already.`
}

export function reportProblem(order: Order, report: ProblemReport, now = new Date()): void {
  const { packId, reason, quantity: units, note, reportsBefore } = report
  refuseSeeded(order)
  const line = lineOfPack(order, packId)
  const earlier = problemsOn(order, line)
  const twin = earlier[reportsBefore]
  if (twin?.reason === reason && twin.units === units) return
  refuseCancelled(order)
  if (earlier.length !== reportsBefore)
    throw changed(`${fullName(line)} has just been reported. Check your order before sending more.`)
  if (reason === "turnedDown" && !line.replaces)
    throw wrongField("reason", "Only a substitute can be turned down")
  const most = reportableUnits(order, line, now)[reason === "turnedDown" ? reason : "faulty"]
  if (most === 0) throw invalid(whyNoneLeft(order, line, now))
  if (units > most) throw wrongField("quantity", `You can report ${most} at most`)
  const problemId = newId("ref")
  order.add({ kind: "problemReported", problemId, lineId: line.id, units, reason, atDoor: false })
  if (note) order.remarks[problemId] = { note }
}

/** All that is left of each, so that saying it twice adds nothing. It refunds nothing. */
export function turnDownAtDoor(order: Order, lineIds: string[]): void {
  for (const line of order.state.lines.filter(({ id }) => lineIds.includes(id))) {
    const units = reportableUnits(order, line).turnedDown
    const report = { problemId: newId("ref"), lineId: line.id, units, atDoor: true }
    if (units > 0) order.add({ kind: "problemReported", ...report, reason: "turnedDown" })
  }
}

function restock(order: Order, line: LineState, wanted: number): void {
  const units = Math.min(wanted, returnableUnits(line))
  if (units === 0) return
  const [returnId, back] = [newId("return"), { lineId: line.id, units }]
  askReturn(order, { returnId, lines: [{ ...back, reasonId: null, note: null }] })
  receiveReturn(order, { returnId, lines: [{ ...back, fit: units }], locationId: null })
}

function refund(
  order: Order,
  problem: Problem,
  { pence: shownPence, cameBack }: ProblemAnswer,
): void {
  const line = byId(order.state.lines, problem.lineId)
  const { units, pence } = dueOn(order.state, problem)
  if (shownPence !== undefined && shownPence !== pence)
    throw changed(`${formatPence(pence)} is now due on this report. Check the order first.`)
  if (cameBack === undefined && mayComeBack(order, problem))
    throw changed("The substitute has left the shop. Say whether it came back.")
  const unsent = unsentUnitsOf(order, problem)
  order.add({ kind: "problemSettled", problemId: problem.id, outcome: "refunded" })

  if (unsent > 0) {
    takeFromParcels(order, line, unsent)
    order.add({ kind: "takenOut", lineId: line.id, units: unsent })
  }
  const neverCame = problem.reason === "missing" || problem.reason === "wrong"
  // A `missing` entry takes unpacked units first, and those are not the ones that were reported.
  const isLost = neverCame && unitsToPack(order, line) === 0 && units <= returnableUnits(line)
  if (isLost) order.add({ kind: "missing", lineId: line.id, units })

  const vatPence = pence && creditOfAmount(line, pence).vatPence
  // Marked as returned, so that they are not credited again if they do come back.
  const credit = { lineId: line.id, units, pence, vatPence, returned: !isLost && unsent === 0 }
  const reason = neverCame ? "missing" : problem.reason === "turnedDown" ? "turnedDown" : "faulty"
  addCredit(order, reason, { lines: [credit], delivery: [] }, { creditId: problem.id })
  if (cameBack && problem.reason === "turnedDown") restock(order, line, units - unsent)
}

export function settleProblem(order: Order, answer: ProblemAnswer): void {
  const problem = order.state.problems.find(({ id }) => id === answer.problemId)
  if (!problem) throw notFound("This order has no such report")
  if (problem.status !== "open") throw changed(SETTLED[problem.status])
  if (answer.outcome === "refunded") return refund(order, problem, answer)
  if (!answer.note) throw wrongField("note", "Tell the customer why")
  order.add({ kind: "problemSettled", problemId: problem.id, outcome: "declined" })
  order.remarks[problem.id] = { ...order.remarks[problem.id], reply: answer.note }
}
