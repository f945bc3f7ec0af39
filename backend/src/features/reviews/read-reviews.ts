import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import type { ProductCard, Rating } from "#contracts/catalogue/product"
import type { Paged, PageSearch } from "#contracts/common/paging"
import {
  type OwnReview,
  type ProductReviews,
  type Review,
  type ReviewRow,
  REVIEWS_PER_PAGE,
} from "#contracts/reviews/review"
import { OWN_ORDERS, ownOrderBindings } from "#features/orders"
import { PRODUCTS } from "#medusa/tables/views"
import { sql, sqlPage } from "#platform/sql"
import { authorName } from "./rules/author-name"

// Of the order `o`. Once goods have gone, cancelling must not be a way to be rid of a bad review.
const CALLED_OFF = `(o.status = 'Cancelled' and not exists (
  select from order_entry e where e.order_id = o.order_id and e.event ->> 'kind' = 'shipped'))`

// Once an order has been picked it holds what was packed, which may be a substitute and not what was ordered.
const HOLDS_PRODUCT = `exists (
  with entry as (select event from order_entry e where e.order_id = o.order_id)
  select from (
    select jsonb_array_elements(o.sale -> 'lines') as line
    union all select jsonb_array_elements(event -> 'substitutes') from entry where event ->> 'kind' = 'picked'
  ) held
  where line ->> 'productId' = :productId and (
    not exists (select from entry where event ->> 'kind' = 'picked')
    or exists (select from entry where event @> jsonb_build_object('kind', 'packed',
      'lines', jsonb_build_array(jsonb_build_object('lineId', line -> 'id'))))))`

// Worked out on every read, or buying, reviewing and cancelling would be a review for nothing.
const STATUS = `
  case when r.removal_reason is not null then 'removed'
       when (select ${CALLED_OFF} from order_record o where o.order_id = r.order_id) then 'orderCancelled'
       else 'published' end`

const PUBLIC_FIELDS = `r.id, r.author, r.stars, r.text, r.edited, to_json(r.created_at) as "postedAt"`
const OWN_FIELDS = `${PUBLIC_FIELDS}, ${STATUS} as status, r.removal_reason as "removalReason"`
const NEWEST_FIRST = "order by r.created_at desc, r.id desc"

function readPublishedReviews(
  container: MedusaContainer,
  productId: string,
  page: number,
): Promise<Review[]> {
  return sql(
    container,
    `select ${PUBLIC_FIELDS} from product_review r
     where r.product_id = :productId and ${STATUS} = 'published'
     ${NEWEST_FIRST} limit :limit offset :offset`,
    { productId, limit: REVIEWS_PER_PAGE, offset: (page - 1) * REVIEWS_PER_PAGE },
  )
}

export async function readOwnReview(
  container: MedusaContainer,
  { accountId }: SignedIn,
  productId: string,
): Promise<OwnReview | null> {
  const [review] = await sql<OwnReview>(
    container,
    `select ${OWN_FIELDS} from product_review r
     where r.account_id = :accountId and r.product_id = :productId`,
    { accountId, productId },
  )
  return review ?? null
}

export function readReviewsBy(
  container: MedusaContainer,
  { accountId }: SignedIn,
): Promise<(OwnReview & { product: string | null })[]> {
  return sql(
    container,
    `select p.title as product, ${OWN_FIELDS}
     from product_review r left join ${PRODUCTS} p on p.id = r.product_id
     where r.account_id = :accountId ${NEWEST_FIRST}`,
    { accountId },
  )
}

/** The shopper's oldest paid order that holds the product, unless it was cancelled unsent. */
export async function findPurchase(
  container: MedusaContainer,
  shopper: SignedIn,
  productId: string,
): Promise<string | null> {
  const [order] = await sql<{ id: string }>(
    container,
    `select order_id as id from order_record o
     where ${OWN_ORDERS} and payment_status in ('Paid', 'Refunded') and not ${CALLED_OFF}
       and ${HOLDS_PRODUCT}
     order by placed_at limit 1`,
    { ...ownOrderBindings(shopper), productId },
  )
  return order?.id ?? null
}

export function searchReviews(
  container: MedusaContainer,
  page: PageSearch,
): Promise<Paged<ReviewRow>> {
  return sqlPage(
    container,
    `select ${OWN_FIELDS}, p.id as "productId", p.title as "productName", r.order_id as "orderId"
     from product_review r join ${PRODUCTS} p on p.id = r.product_id
     where strpos(lower(concat_ws(' ', p.title, r.author, r.text)), lower(:q)) > 0 ${NEWEST_FIRST}`,
    page,
  )
}

/** Of those products that have a published review. */
export async function readRatings(
  container: MedusaContainer,
  productIds: string[],
): Promise<Map<string, Rating>> {
  const rows = await sql<Rating & { id: string }>(
    container,
    `select r.product_id as id, round(avg(r.stars), 1)::float8 as average, count(*)::int
     from product_review r where r.product_id = any(:productIds) and ${STATUS} = 'published' group by 1`,
    { productIds },
  )
  return new Map(rows.map(({ id, ...rating }) => [id, rating]))
}

export async function readProductReviews(
  container: MedusaContainer,
  shopper: SignedIn | null,
  { id, rating }: ProductCard,
  wantedPage: number,
): Promise<ProductReviews> {
  const pageCount = Math.ceil((rating?.count ?? 0) / REVIEWS_PER_PAGE)

  const page = Math.max(1, Math.min(wantedPage, pageCount))
  const [reviews, own, orderId] = await Promise.all([
    rating ? readPublishedReviews(container, id, page) : [],
    shopper && readOwnReview(container, shopper, id),
    shopper && findPurchase(container, shopper, id),
  ])
  const writesAs = shopper && orderId && own?.status !== "removed" ? authorName(shopper.name) : null
  return { reviews, page, pageCount, own, writesAs }
}
