import { Alert, Button } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import { countOf } from "../../../lib/format"
import { NoAnswer, SignedOut } from "../../../lib/request"
import type { OwnWalk } from "../use-walk"

/** Having no signal is no cause for alarm, so it is said in small print. */
export function SyncStatus({ walk: { kept, failure } }: { walk: OwnWalk }): ReactElement {
  const unsent = Object.keys(kept.unsent).length
  const lines = unsent > 0 ? `${countOf(unsent, "line")} to send` : null
  const parts = [failure instanceof NoAnswer && "No signal", lines]
  return (
    <p className="text-ui-fg-subtle flex items-center gap-x-1.5 text-sm">
      <span
        aria-hidden
        className={`size-2 shrink-0 rounded-full ${failure ? "bg-ui-tag-orange-icon" : "bg-ui-tag-green-icon"}`}
      />
      {parts.filter(Boolean).join(" · ") || "All sent"}
    </p>
  )
}

/** What waiting will not cure. Picking goes on all the same. */
export function SyncProblem({ walk: { failure, isUnstored } }: { walk: OwnWalk }): ReactNode {
  const problem =
    failure instanceof SignedOut ? (
      <span className="flex items-center gap-x-3">
        <span className="flex-1">
          You have been signed out. Your ticks are kept on this phone until you sign in.
        </span>
        {/* A new tab, so that the walk stays open if the sign-in page cannot be reached. */}
        <Button asChild variant="secondary" className="h-11 shrink-0">
          <a href="/app/login" target="_blank" rel="noreferrer">
            Sign in
          </a>
        </Button>
      </span>
    ) : failure && !(failure instanceof NoAnswer) ? (
      `Your ticks are kept on this phone, but the shop said: ${failure.message}`
    ) : (
      isUnstored && "This browser will not store your ticks. Do not reload until all are sent."
    )
  return (
    problem && (
      <Alert role="alert" variant="warning" className="[&>div]:flex-1">
        {problem}
      </Alert>
    )
  )
}
