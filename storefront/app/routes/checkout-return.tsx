import type { ReactNode } from "react"
import { data, replace } from "react-router"
import { pageMeta } from "~/lib/meta"
import { wantsPage } from "~/lib/request.server"
import { useRefresh } from "~/lib/use-refresh"
import { visitOf } from "~/lib/visit.server"
import { EmptyState } from "~/ui/empty-state"
import { Link } from "~/ui/link"
import type { Route } from "./+types/checkout-return"

const WAITING = {
  received: {
    seconds: 1,
    title: "Payment received",
    text: "Thank you. We are making up your order, and this page will fill in by itself. You can also close it: we will e-mail you.",
  },
  pending: {
    seconds: 3,
    title: "Confirming your payment",
    text: "This is taking longer than usual. Please do not pay again: we will e-mail you as soon as your order is confirmed.",
  },
}

type Standing = { refusal: string } | { waiting: keyof typeof WAITING; here: string }

/** Where the payment page sends the shopper. Its address proves nothing: the backend asks Stripe. */
export async function loader({ request, context }: Route.LoaderArgs): Promise<Standing> {
  const { searchParams, search } = new URL(request.url)
  const answer = await visitOf(context).backend.write("POST /shop/payments/:pageId", {
    pageId: searchParams.get("session_id") ?? "",
    input: { isWatching: !wantsPage(request) },
  })
  if (!answer.ok && answer.status === 404) throw data({ title: answer.refusal.message }, 404)
  const outcome = answer.ok ? answer.value : ({ status: "pending" } as const)
  // Left in the history, this page would send Back forward again.
  if (outcome.status === "ordered") throw replace(`/order-confirmation/${outcome.orderId}`)
  if (outcome.status === "unpaid" || outcome.status === "expired")
    throw replace(`/checkout?payment=${outcome.status}`)
  if (outcome.status === "refused") return { refusal: outcome.reason }
  return { waiting: outcome.status === "received" ? "received" : "pending", here: search }
}

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Your payment" })

export default function CheckoutReturn({ loaderData: standing }: Route.ComponentProps): ReactNode {
  useRefresh("waiting" in standing ? WAITING[standing.waiting].seconds * 1000 : null)
  if ("refusal" in standing) {
    return (
      <EmptyState
        wholePage
        title="We could not place your order"
        text={`${standing.refusal} You have not been charged, and the hold on your card is being released.`}
      >
        <Link to="/cart" className="button button-accent">
          Back to your cart
        </Link>
      </EmptyState>
    )
  }
  const { seconds, title, text } = WAITING[standing.waiting]
  return (
    <EmptyState wholePage picture="basket" title={title} text={text}>
      <noscript>
        <meta httpEquiv="refresh" content={String(seconds + 2)} />
      </noscript>
      <Link to={standing.here} replace className="button button-outline">
        Check again
      </Link>
    </EmptyState>
  )
}
