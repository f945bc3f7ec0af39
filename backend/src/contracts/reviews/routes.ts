import { type Paged, pageNumberSchema, searchedPageQuerySchema } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import { removalSchema, reviewSchema } from "./inputs"
import type { ProductReviews, ReviewRow } from "./review"

export const reviewsRoutes = {
  "GET /admin/reviews": { input: searchedPageQuerySchema, reply: shape<Paged<ReviewRow>>() },
  "POST /admin/reviews/:id/remove": { input: removalSchema },
  "POST /admin/reviews/:id/restore": {},
  "GET /shop/products/:id/reviews": { input: pageNumberSchema, reply: shape<ProductReviews>() },
  "POST /shop/products/:id/reviews": { input: reviewSchema },
  "POST /shop/products/:id/reviews/delete": {},
} satisfies RouteMap
