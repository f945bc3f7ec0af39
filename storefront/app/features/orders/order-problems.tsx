import clsx from "clsx"
import type { ReactNode } from "react"
import { useLocation } from "react-router"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { describePoints, type OrderView } from "#contracts/orders/order"
import { PROBLEM_REASONS, type ProblemStatus, type ProblemView } from "#contracts/orders/problems"
import { withQuery } from "~/lib/paths"
import { Link } from "~/ui/link"

const BADGES: Record<ProblemStatus, [label: string, colours: string]> = {
  open: ["Waiting for us", "bg-butter text-amber"],
  refunded: ["Accepted", "bg-mint text-green"],
  overtaken: ["Settled", "bg-mint text-green"],
  declined: ["Declined", "bg-ink/10"],
}

/** Gives the address of the form for an item, or of the list of items, with this page's signature. */
export function useProblemPath({ id }: Pick<OrderView, "id">): (packId?: string) => string {
  const key = new URLSearchParams(useLocation().search).get("key")
  return (item) =>
    withQuery(
      `/order-confirmation/${id}/problem`,
      new URLSearchParams({ ...(key && { key }), ...(item && { item }) }),
    )
}

function outcomeOf({ status, pence, points, reply }: ProblemView): string {
  if (status === "open") return "We will look into it, and e-mail you."
  if (status === "declined") return reply && `Our reply: ${reply}`
  if (status === "overtaken") return "We have since credited these goods."
  const given = [
    pence > 0 && `taken ${formatPence(pence)} off your order`,
    points > 0 && `given back ${describePoints(points)}`,
  ].filter(Boolean)
  return given.length > 0 ? `We have ${given.join(" and ")}.` : "There was nothing to refund."
}

function Report({ problem }: { problem: ProblemView }): ReactNode {
  const [label, colours] = BADGES[problem.status]
  return (
    <li className="space-y-1 py-3 first:pt-0 last:pb-0">
      <div className="flex items-start justify-between gap-4">
        <b className="min-w-0 font-semibold">{problem.goods}</b>
        <span className={clsx("badge shrink-0", colours)}>{label}</span>
      </div>
      <p className="whitespace-pre-line text-muted">
        {`${PROBLEM_REASONS[problem.reason]}, ${formatDate(problem.reportedAt, "prose")}`}
        {problem.note && `: “${problem.note}”`}
      </p>
      <p className="whitespace-pre-line">{outcomeOf(problem)}</p>
    </li>
  )
}

/** The shopper's reports and where each stands, and the way to make another. */
export function OrderProblems({ order }: { order: OrderView }): ReactNode {
  const { reported, reportable, lastDay } = order.problems
  const pathOf = useProblemPath(order)
  const canReport = reportable.some(({ faulty }) => faulty > 0)
  if (reported.length === 0 && !canReport) return null
  return (
    <section className="panel space-y-3">
      <h2 className="text-xl">{reported.length > 0 ? "Your Reports" : "Something Not Right?"}</h2>
      {reported.length > 0 && (
        <ul aria-label="Reports" className="divide-y text-sm">
          {reported.map((problem) => (
            <Report key={problem.id} problem={problem} />
          ))}
        </ul>
      )}
      {canReport && lastDay && (
        <>
          <p className="text-sm text-muted">
            {`If anything is missing, damaged or wrong, tell us here by ${formatDate(lastDay, "prose")}.`}
          </p>
          <Link to={pathOf()} className="button button-outline flex w-fit">
            Report a problem
          </Link>
        </>
      )}
    </section>
  )
}
