import type { ReactNode } from "react"
import type { ProductCard } from "#contracts/catalogue/product"
import { formatDate } from "#contracts/common/dates"
import type { ProductReviews, Review } from "#contracts/reviews/review"
import { Pagination } from "~/ui/pagination"
import { Section } from "~/ui/section"
import { RatingStars, Stars } from "~/ui/stars"
import { PolicyLink } from "./policy-link"
import { reviewsPath } from "./reviews-path"
import type { RefusedReview } from "./reviews.server"
import { YourReview } from "./your-review"

function ReviewItem({ author, stars, text, postedAt, edited }: Review): ReactNode {
  return (
    <li className="py-4">
      <p className="flex flex-wrap items-center gap-x-3 text-sm">
        <Stars value={stars} />
        <bdi className="min-w-0 font-semibold">{author}</bdi>
        <span className="text-muted">
          {formatDate(postedAt, "prose")}
          {edited && " (edited)"}
        </span>
        <span className="font-medium text-green">Verified purchase</span>
      </p>
      {text && (
        <p dir="auto" className="mt-1.5 overflow-hidden leading-relaxed whitespace-pre-line">
          {text}
        </p>
      )}
    </li>
  )
}

interface ReviewsProps extends ProductReviews {
  product: ProductCard
  refused?: RefusedReview
}

export function Reviews({ product, reviews, page, pageCount, ...yours }: ReviewsProps): ReactNode {
  const { slug, rating } = product
  return (
    <div id="reviews">
      <Section title="Reviews">
        <div className="two-columns">
          {rating ? (
            <div>
              <p className="text-lg text-muted">
                <RatingStars rating={rating} />
              </p>
              <p className="mt-1 text-sm text-muted">
                From customers who bought it here, newest first. See our <PolicyLink />.
              </p>
              <ul className="divide-y">
                {reviews.map((review) => (
                  <ReviewItem key={review.id} {...review} />
                ))}
              </ul>
              <Pagination
                page={page}
                pageCount={pageCount}
                pathOf={(to) => reviewsPath(slug, to)}
              />
            </div>
          ) : (
            <p className="text-muted">
              No reviews yet. See our <PolicyLink />.
            </p>
          )}
          {/* First on a phone when it has a refusal to show, or a reload would leave that out of sight. */}
          <div className={yours.refused && "max-lg:order-first"}>
            <YourReview slug={slug} {...yours} />
          </div>
        </div>
      </Section>
    </div>
  )
}
