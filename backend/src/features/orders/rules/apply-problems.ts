import { worthOfUnits } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import type { EventOf } from "./events"
import { byId, type OrderState, type Problem } from "./state"

export function applyProblemReported(
  state: OrderState,
  { kind: _kind, problemId: id, ...report }: EventOf<"problemReported">,
  at: string,
): void {
  const [creditsBefore, met] = [state.credits.length, { units: 0, pence: 0 }]
  state.problems.push({ ...report, id, at, status: "open", creditsBefore, met })
}

/** What was paid for its units, less whatever staff have since credited on that line in other ways. */
export function dueOn(state: OrderState, problem: Problem): { units: number; pence: number } {
  const { left } = byId(state.lines, problem.lineId)
  const units = Math.min(problem.units - problem.met.units, left.units)
  const reductions = state.problems
    .filter(({ lineId, units, met }) => lineId === problem.lineId && met.units < units)
    .map(({ met }) => met.pence)
  const worth = worthOfUnits({ units: left.units, pence: left.pence + sum(reductions) }, units)
  return { units, pence: Math.max(0, Math.min(left.pence, worth - problem.met.pence)) }
}

/** Before a credit lowers its lines, sets it against their open reports, oldest first, so that none is refunded twice. */
export function meetProblems(state: OrderState, credit: EventOf<"credited">): void {
  const own = state.problems.find(({ id }) => id === credit.creditId)
  if (own) own.met.units = own.units
  // A pick's credit is for goods that were never sent.
  for (const line of own || credit.reason === "picked" ? [] : credit.lines) {
    const spare = { units: line.units, pence: line.units > 0 ? 0 : line.pence }
    const open = state.problems
      .filter(({ status, lineId }) => status === "open" && lineId === line.lineId)
      .map((problem) => ({ problem, due: dueOn(state, problem) }))
    for (const { problem, due } of open) {
      const [units, pence] = [Math.min(spare.units, due.units), Math.min(spare.pence, due.pence)]
      problem.met = { units: problem.met.units + units, pence: problem.met.pence + pence }
      spare.units -= units
      spare.pence -= pence
      if (units === due.units || (pence > 0 && pence === due.pence)) problem.status = "overtaken"
    }
  }
}

/** After a credit, which may have left a line with nothing to refund. */
export function closeSpentProblems(state: OrderState): void {
  for (const problem of state.problems)
    if (problem.status === "open" && dueOn(state, problem).units === 0) problem.status = "overtaken"
}
