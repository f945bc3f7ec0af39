import { data, redirect } from "react-router"
import type { ProductCard } from "#contracts/catalogue/product"
import type { RefusalBody } from "#contracts/common/refusal"
import type { ProductReviews } from "#contracts/reviews/review"
import { flash, type Reply } from "~/lib/forms.server"
import type { Visit } from "~/lib/visit.server"
import { reviewsPath } from "./reviews-path"

export interface RefusedReview {
  refusal: RefusalBody
  /** Null when it was a deletion that was refused. */
  sent: { stars: number; text: string } | null
}

const NO_REVIEWS: ProductReviews = { reviews: [], page: 1, pageCount: 0, own: null, writesAs: null }

export async function loadReviews(
  { backend, session }: Visit,
  { slug, rating }: ProductCard,
  params: URLSearchParams,
): Promise<ProductReviews> {
  if (!rating && !session.has("login")) return NO_REVIEWS
  return backend.read("GET /shop/products/:id/reviews", {
    id: slug,
    input: { page: params.get("reviews") ?? "1" },
    wording: {
      404: { title: "Product not found" },
    },
  })
}

export async function changeReview(
  visit: Visit,
  slug: string,
  form: Record<string, string>,
): Promise<Response | Reply<RefusedReview>> {
  const sent =
    form.intent === "delete" ? null : { stars: Number(form.stars), text: form.text ?? "" }
  const answer = await (sent
    ? visit.backend.write("POST /shop/products/:id/reviews", { id: slug, input: sent })
    : visit.backend.write("POST /shop/products/:id/reviews/delete", { id: slug }))
  if (!answer.ok) return data({ refusal: answer.refusal, sent }, answer.status)
  flash(visit, {
    kind: "success",
    message: sent ? "Thank you. Your review is published." : "Your review has been deleted.",
  })
  return redirect(reviewsPath(slug), 303)
}
