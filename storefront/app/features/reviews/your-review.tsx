import type { ReactNode } from "react"
import { Form } from "react-router"
import type { ProductReviews } from "#contracts/reviews/review"
import { loginPath } from "~/lib/paths"
import { useRootData } from "~/lib/root-data"
import { Alert } from "~/ui/alert"
import { ConfirmButton } from "~/ui/confirm-button"
import { Link } from "~/ui/link"
import { ReviewForm } from "./review-form"
import { reviewsPath } from "./reviews-path"
import type { RefusedReview } from "./reviews.server"

interface YourReviewProps extends Pick<ProductReviews, "own" | "writesAs"> {
  slug: string
  refused?: RefusedReview
}

const DELETION = { title: "Delete your review?", question: "This cannot be undone.", yes: "Delete" }

export function YourReview({ slug, own, writesAs, refused }: YourReviewProps): ReactNode {
  const { account } = useRootData()
  const here = reviewsPath(slug)
  return (
    <div className="panel space-y-3">
      <h3 className="font-semibold">{own ? "Your review" : "Bought this?"}</h3>
      {refused && !refused.refusal.fields && <Alert kind="error">{refused.refusal.message}</Alert>}
      {own?.status === "removed" && (
        <Alert kind="warning" title="We removed your review" className="whitespace-pre-line">
          {own.removalReason}
        </Alert>
      )}
      {own?.status === "orderCancelled" && (
        <Alert kind="info">
          Your review is not shown, because its order was cancelled.
          {writesAs && " You have another order of this product, so saving will publish it again."}
        </Alert>
      )}
      {!own && !writesAs && (
        <p className="text-sm text-muted">
          Only customers who have bought this product can review it.{" "}
          {!account && (
            <Link to={loginPath(here)} className="link">
              Sign in to write a review
            </Link>
          )}
        </p>
      )}
      {(writesAs ?? refused?.sent) && (
        <ReviewForm key={own?.id} action={here} own={own} writesAs={writesAs} refused={refused} />
      )}
      {own && own.status !== "removed" && (
        <Form method="post" action={here} preventScrollReset>
          <ConfirmButton name="intent" value="delete" asks={DELETION} className="link py-2 text-sm">
            Delete my review
          </ConfirmButton>
        </Form>
      )}
    </div>
  )
}
