import { londonClock } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import {
  DAYS_TO_REPORT,
  type OwnProblems,
  PROBLEM_REASONS,
  type ProblemView,
  type ReportableLine,
} from "#contracts/orders/problems"
import type { Concern } from "#contracts/orders/steps"
import { addDays } from "#platform/rules/calendar"
import { dueOn } from "./apply-problems"
import { goodsOf, linesAsPacked, toOrderedLine } from "./changes"
import { returnableUnits, unitsToSend } from "./goods"
import type { Order } from "./order"
import { byId, type LineState, type Problem } from "./state"

export const NO_PROBLEMS: OwnProblems = { reported: [], reportable: [], lastDay: null }

function lastDayToReport({ entries }: Order): string | null {
  const last = entries.findLast(({ event }) =>
    ["shipped", "sentAgain", "delivered"].includes(event.kind),
  )
  return last ? addDays(londonClock(new Date(last.at)).day, DAYS_TO_REPORT) : null
}

export function isTooLate(order: Order, now: Date): boolean {
  const lastDay = lastDayToReport(order)
  return lastDay !== null && lastDay < londonClock(now).day
}

export function problemsOn({ state }: Order, line: LineState): Problem[] {
  return state.problems.filter(({ lineId }) => lineId === line.id)
}

/** A unit is reported once, whatever came of that, and never after it has been credited. */
export function reportableUnits(
  order: Order,
  line: LineState,
  now = new Date(),
): Pick<ReportableLine, "faulty" | "turnedDown"> {
  const { left, paidPence, pointsLeft, replaces } = line
  const isRepaid = paidPence > 0 && left.pence === 0 && pointsLeft === 0
  if (order.state.cancelled || order.sale.source === "demo" || isRepaid)
    return { faulty: 0, turnedDown: 0 }
  const [sent, unsent] = [
    isTooLate(order, now) ? 0 : returnableUnits(line),
    unitsToSend(order, line),
  ]
  const reported = sum(problemsOn(order, line).map(({ units, met }) => units - met.units))
  return {
    faulty: Math.max(0, Math.min(sent, left.units - unsent) - reported),
    turnedDown: replaces ? Math.max(0, Math.min(sent + unsent, left.units) - reported) : 0,
  }
}

/** Of a substitute that is turned down, those that can simply be taken out. */
export function unsentUnitsOf(order: Order, problem: Problem): number {
  const unsent = unitsToSend(order, byId(order.state.lines, problem.lineId))
  return problem.reason === "turnedDown" ? Math.min(unsent, dueOn(order.state, problem).units) : 0
}

export function mayComeBack(order: Order, problem: Problem): boolean {
  return (
    problem.reason === "turnedDown" &&
    dueOn(order.state, problem).units > unsentUnitsOf(order, problem)
  )
}

function toView(order: Order, { id, at, lineId, units, reason, status }: Problem): ProblemView {
  const { pence = 0, points = 0 } =
    order.state.credits.find(({ creditId }) => creditId === id) ?? {}
  const { note = "", reply = "" } = order.remarks[id] ?? {}
  const goods = goodsOf(order, lineId, units)
  return { id, reportedAt: at, goods, reason, status, pence, points, note, reply }
}

export function ownProblemsOf(order: Order, now = new Date()): OwnProblems {
  return {
    reported: order.state.problems.map((problem) => toView(order, problem)),
    reportable: linesAsPacked(order).flatMap((line) => {
      const units = reportableUnits(order, line, now)
      const reports = problemsOn(order, line).length
      return units.faulty + units.turnedDown > 0
        ? { ...toOrderedLine(line), ...units, reports }
        : []
    }),
    lastDay: lastDayToReport(order),
  }
}

/** A refund that named no line, as one at Stripe, may have been meant for this. */
function creditedSince({ state }: Order, { creditsBefore }: Problem): number {
  const isOwn = (id: string): boolean => state.problems.some((problem) => problem.id === id)
  return sum(
    state.credits.slice(creditsBefore).map(({ creditId, pence }) => (isOwn(creditId) ? 0 : pence)),
  )
}

function causeOf(order: Order, problem: Problem): string {
  const since = creditedSince(order, problem)
  return [
    problem.atDoor ? "The driver recorded it at the door." : "The customer reported it.",
    unsentUnitsOf(order, problem) > 0 &&
      "It has not left, so take it out and put it back on the shelf.",
    since > 0 && `${formatPence(since)} has since been credited on this order in other ways.`,
  ]
    .filter(Boolean)
    .join(" ")
}

export function problemConcerns(order: Order): Concern[] {
  return order.state.problems
    .filter(({ status }) => status === "open")
    .map((problem) => {
      const { id, lineId, units, reason } = problem
      return {
        id: `problem-${id}`,
        title: `${PROBLEM_REASONS[reason]}: ${goodsOf(order, lineId, units)}`,
        cause: causeOf(order, problem),
        pence: dueOn(order.state, problem).pence,
        problem: {
          ...{ id, note: order.remarks[id]?.note ?? "", isPaid: order.state.payment !== null },
          mayComeBack: mayComeBack(order, problem),
        },
        steps: [],
      }
    })
}
