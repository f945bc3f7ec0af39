import { StatusBadge } from "@medusajs/ui"
import type { ReactElement } from "react"
import { MAX_STARS, type ReviewRow, type ReviewStatus } from "#contracts/reviews/review"
import { Page } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { ScreenLink } from "../../components/screen-link"
import { formatTime } from "../../lib/format"
import { useHasDuty } from "../../lib/use-role"
import { RemoveReview } from "../../features/reviews/remove-review"
import { RestoreReview } from "../../features/reviews/restore-review"

const BADGES: Record<ReviewStatus, ReactElement> = {
  published: <StatusBadge color="green">Published</StatusBadge>,
  removed: <StatusBadge color="red">Removed</StatusBadge>,
  orderCancelled: <StatusBadge color="grey">Order cancelled</StatusBadge>,
}

function Summary(review: ReviewRow): ReactElement {
  const seesOrders = useHasDuty("managing")
  return (
    <div className="flex max-w-2xl flex-col items-start whitespace-pre-line">
      <ScreenLink to={`/products/${review.productId}`} className="font-medium">
        {review.productName}
      </ScreenLink>
      <span className="text-ui-fg-base">
        {review.stars} out of {MAX_STARS}, by {review.author}
        {seesOrders && (
          <>
            {" "}
            (<ScreenLink to={`/orders/${review.orderId}`}>order</ScreenLink>)
          </>
        )}
      </span>
      <span>{review.text}</span>
      {review.removalReason && (
        <span className="text-ui-fg-error">Removed: {review.removalReason}</span>
      )}
    </div>
  )
}

const COLUMNS: Column<ReviewRow>[] = [
  { heading: "Review", cell: (review) => <Summary {...review} /> },
  { heading: "Status", cell: ({ status }) => BADGES[status], secondary: true },
  { heading: "Posted", cell: ({ postedAt }) => formatTime(postedAt), secondary: true },
]

export default function ReviewsPage(): ReactElement {
  return (
    <Page
      title="Reviews"
      description="What buyers say about products. A review is published at once, and hidden if its order is cancelled unsent. Remove one only if it breaks the shop's reviews policy, and never for being negative."
    >
      <PagedTable
        route="GET /admin/reviews"
        label="Reviews"
        searchLabel="Search products, names and text"
        columns={COLUMNS}
        rowActions={(review) =>
          review.status === "removed" ? <RestoreReview {...review} /> : <RemoveReview {...review} />
        }
        empty={{
          title: "No reviews yet",
          message: "Customers with an account can review the products that they have bought.",
        }}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Reviews" }
