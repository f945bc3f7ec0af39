import { Alert, Button } from "@medusajs/ui"
import { useIsMutating } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { Link, useSearchParams } from "react-router-dom"
import { formatDate, londonClock } from "#contracts/common/dates"
import { type DayRun, MAX_STOPS } from "#contracts/van/run"
import { Page, Panel } from "../../../components/page"
import { EmptyState, QueryState } from "../../../components/query-state"
import { DayPicker } from "../../../features/van/day-picker"
import { StopCard } from "../../../features/van/stop-card"
import { MOVING } from "../../../features/van/stop-order"
import { RUN } from "../../../features/van/use-run-cache"
import { VanPanel } from "../../../features/van/van-panel"
import { countOf, formatCount } from "../../../lib/format"
import { useReply } from "../../../lib/use-reply"
import { useHasDuty } from "../../../lib/use-role"

const REFETCH_MS = 30_000

function NoStops({ day, hasVan, nextDay }: DayRun): ReactElement {
  const isUsed = hasVan || nextDay !== null
  const setsUpVans = useHasDuty("managing")
  return (
    <div className="flex flex-col items-center pb-8 [&>[role=status]]:min-h-0">
      {isUsed ? (
        <EmptyState
          title={`No stops on ${formatDate(day, "weekday")}`}
          message="An order appears here as soon as it is booked into one of the van's slots."
        />
      ) : (
        <EmptyState
          title="The shop has no van"
          message={
            setsUpVans
              ? "There is nothing to do here unless you deliver orders yourself. If you do, add a delivery option for your own van, and each day's stops will be listed here."
              : "Each day's stops will be listed here once a manager has added one under Delivery."
          }
        />
      )}
      {(nextDay || (!hasVan && setsUpVans)) && (
        <Button variant="secondary" className="h-11" asChild>
          <Link to={nextDay ? `?day=${nextDay}` : "/delivery"}>
            {nextDay ? `Next run: ${formatDate(nextDay, "weekday")}` : "Delivery Settings"}
          </Link>
        </Button>
      )}
    </div>
  )
}

function Runs({ day, today, vans, overdue }: DayRun): ReactElement {
  return (
    <>
      {vans.map((van) => (
        <VanPanel key={day + van.id} {...{ van, day, today }} />
      ))}
      {overdue.length > 0 && (
        <section id="earlier" aria-label="Left from earlier days">
          <Panel
            title="Left from earlier days"
            description="Each stays here until it is delivered, moved to a new slot or cancelled."
          >
            <ul className="divide-y">
              {overdue.map((stop) => (
                <StopCard key={stop.id} {...{ stop, today }} />
              ))}
            </ul>
          </Panel>
        </section>
      )}
    </>
  )
}

function Notices({ run, isStale }: { run: DayRun; isStale: boolean }): ReactElement {
  const overdue = run.overdue.filter(({ stage }) => stage !== "delivered")
  return (
    <div role="status" className="flex flex-col gap-y-2 px-6 py-4 empty:hidden">
      {isStale && (
        <Alert variant="warning">
          The shop cannot be reached, so this list may be out of date.
        </Alert>
      )}
      {overdue.length > 0 && (
        <Alert variant="warning">
          <a href="#earlier" className="text-ui-fg-interactive hover:underline">
            {countOf(overdue.length, "stop")} left from earlier days
          </a>
        </Alert>
      )}
      {run.unlisted > 0 && (
        <Alert variant="error">
          A day lists {formatCount(MAX_STOPS)} stops at most. Find the other{" "}
          {formatCount(run.unlisted)} in Order Management.
        </Alert>
      )}
    </div>
  )
}

export default function VanRunPage(): ReactElement {
  const [params, setParams] = useSearchParams()
  const asked = params.get("day") || undefined
  // A read between two moves would show the first undone.
  const isLive = useIsMutating(MOVING) === 0
  const query = useReply(
    RUN,
    { input: { day: asked } },
    { refetchInterval: isLive && REFETCH_MS, refetchOnWindowFocus: isLive },
  )
  const run = query.data
  const today = run?.today ?? londonClock(new Date()).day
  const day = asked ?? today
  const earliest = useHasDuty("managing") ? undefined : today
  return (
    <Page
      title="Van run"
      description={
        day === today ? (
          `Today, ${formatDate(day, "weekday")}`
        ) : (
          <>
            {run && `${formatDate(day, "weekday")}. `}
            <Link to="." className="text-ui-fg-interactive hover:underline">
              Go to today
            </Link>
          </>
        )
      }
      actions={
        <DayPicker
          day={day}
          earliest={earliest}
          onChange={(day) => setParams({ day }, { replace: true })}
        />
      }
      below={run && <Runs {...run} />}
    >
      <QueryState query={query} failureTitle="The run could not be loaded">
        {(run) => (
          <>
            <Notices run={run} isStale={query.isError || query.isPaused} />
            {run.vans.length === 0 && <NoStops {...run} />}
          </>
        )}
      </QueryState>
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Van run" }
