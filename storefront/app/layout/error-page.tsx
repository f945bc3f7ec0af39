import type { ReactNode } from "react"
import { isRouteErrorResponse, Link, useLocation } from "react-router"
import type { RefusalBody } from "@contracts/refusal"
import { EmptyState } from "~/ui/empty-state"

interface Failure {
  status: number
  title: string
  text: string
}

export function describeFailure(error: unknown): Failure {
  const { status, data } = isRouteErrorResponse(error) ? error : { status: 500, data: null }
  const refusal = (data ?? {}) as Partial<RefusalBody>
  if (status === 404) {
    return {
      status,
      title: refusal.title ?? "Oops! Page not found",
      text: "The page you are looking for may have moved, or its address may be mistyped.",
    }
  }
  if (status === 429) return { status, title: "Too many requests", text: "Please wait a minute and try again." }
  if (status < 500) {
    return { status, title: refusal.title ?? "That did not work", text: refusal.message ?? "Please go back and try again." }
  }
  return {
    status,
    title: refusal.title ?? "The shop cannot be reached just now",
    text: refusal.title && refusal.message ? refusal.message : "Your cart is safe. Please try again in a moment.",
  }
}

export function ErrorPage({ error }: { error: unknown }): ReactNode {
  const { status, title, text } = describeFailure(error)
const { pathname, search } = useLocation()
  return (
    <EmptyState wholePage overline={status === 404 ? "404" : undefined} title={title} text={text}>
      {status >= 500 && (
        <Link to={{ pathname, search }} reloadDocument className="button button-red">
          Try again
        </Link>
      )}
      <Link to="/" className={status >= 500 ? "button button-outline" : "button button-red"}>
        Return to Home
      </Link>
    </EmptyState>
  )
}
