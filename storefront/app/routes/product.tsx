import type { ReactNode } from "react"
import { redirect, useSearchParams } from "react-router"
import type { ProductPage } from "#contracts/catalogue/pages"
import type { ProductDetail } from "#contracts/catalogue/product"
import type { ProductReviews } from "#contracts/reviews/review"
import type { StockAlerts } from "#contracts/stock-alerts/stock-alert"
import { Badges } from "~/features/catalogue/badges"
import { loadProduct } from "~/features/catalogue/catalogue.server"
import { categoryCrumbs } from "~/features/catalogue/crumbs"
import { ProductRow } from "~/features/catalogue/product-row"
import { Gallery } from "~/features/catalogue/product/gallery"
import { ProductArticles } from "~/features/catalogue/product/product-articles"
import { ProductDetails } from "~/features/catalogue/product/product-details"
import { ProductSummary } from "~/features/catalogue/product/product-summary"
import { SoldOut } from "~/features/catalogue/product/sold-out"
import { productData } from "~/features/catalogue/product/structured-data"
import { RecipeRow } from "~/features/recipes/recipe-tile"
import { Reviews } from "~/features/reviews/reviews"
import { changeReview, loadReviews, type RefusedReview } from "~/features/reviews/reviews.server"
import { AlertForm } from "~/features/stock-alerts/alert-form"
import {
  type AlertAsked,
  askForAlert,
  cancelAlert,
  loadAlerts,
} from "~/features/stock-alerts/stock-alerts.server"
import { VideoCarousel } from "~/features/videos/video-carousel"
import type { FormReply } from "~/lib/form-reply"
import { readForm, type Reply } from "~/lib/forms.server"
import { asJson } from "~/lib/hand-over.server"
import { breadcrumbData, type Crumb, pageMeta } from "~/lib/meta"
import { packPath, productPath } from "~/lib/paths"
import { visitOf } from "~/lib/visit.server"
import { Breadcrumbs } from "~/ui/breadcrumbs"
import type { Route } from "./+types/product"

export async function loader({
  request,
  params,
  context,
}: Route.LoaderArgs): Promise<
  ProductPage & { reviewPage: ProductReviews; alerts: StockAlerts; structured: object }
> {
  const [visit, url] = [visitOf(context), new URL(request.url)]
  const page = await loadProduct(visit, params.id)
  const { slug } = page.product
  // WooCommerce's addresses end in a slash.
  if (params.id !== slug || url.pathname.endsWith("/")) {
    throw redirect(productPath(slug) + url.search, 301)
  }
  const [reviewPage, alerts] = await Promise.all([
    loadReviews(visit, page.product, url.searchParams),
    loadAlerts(visit, page.product),
  ])
  // Made here, so that its code stays out of the page's scripts.
  const structured = productData(context.site.publicUrl, page.product, reviewPage.reviews)
  // Only now, so that search engines are not told that a placeholder is its picture.
  const { picture, pictures } = page.product
  if (picture && pictures.length === 0) pictures.push(picture)
  return asJson(context, { ...page, reviewPage, alerts, structured })
}

export async function action({
  request,
  params,
  context,
}: Route.ActionArgs): Promise<Response | Reply<RefusedReview | AlertAsked | FormReply>> {
  const [visit, form] = [visitOf(context), await readForm(request)]
  if (form.intent === "alert") return askForAlert(visit, params.id, form)
  if (form.intent === "cancelAlert") return cancelAlert(visit, params.id, form)
  return changeReview(visit, params.id, form)
}

function crumbsOf({ breadcrumb, name, slug }: ProductDetail): Crumb[] {
  return [...categoryCrumbs(breadcrumb), { name, to: productPath(slug) }]
}

export const meta: Route.MetaFunction = ({ matches, loaderData: { product, structured } }) =>
  pageMeta(matches, {
    title: product.name,
    description: product.description,
    path: productPath(product.slug),
    picture: product.picture,
    structuredData: ({ origin }) => [structured, breadcrumbData(origin, crumbsOf(product))],
  })

export default function Product({
  loaderData: {
    product,
    related,
    videos,
    articles,
    recipes,
    reviewPage,
    alternatives,
    alerts,
    deliveryNotes,
  },
  actionData,
}: Route.ComponentProps): ReactNode {
  const [params] = useSearchParams()

  const pack = product.packs.find(({ id }) => id === params.get("size")) ?? product.pack
  const instead = pack.stock === 0 ? alternatives : []
  const refused = actionData && "refusal" in actionData ? actionData : undefined
  return (
    <div key={product.id} className="page">
      <Breadcrumbs crumbs={crumbsOf(product)} />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2 md:items-center md:gap-10 lg:gap-16">
        <Gallery
          name={product.name}
          pictures={product.pictures}
          badges={<Badges product={product} pack={pack} />}
        />
        <ProductSummary product={product} pack={pack} deliveryNotes={deliveryNotes}>
          {pack.stock === 0 && (
            <SoldOut product={product} alternatives={instead.length}>
              <AlertForm
                key={pack.id}
                packId={pack.id}
                action={`${packPath(product.slug, pack.id)}#sold-out`}
                alerts={alerts}
              />
            </SoldOut>
          )}
        </ProductSummary>
      </div>
      <div id="alternatives">
        <ProductRow title="Similar, and in stock" products={instead} columns={4} />
      </div>
      <ProductDetails product={product} pack={pack} />
      <RecipeRow title="Recipes with this" recipes={recipes} />
      <VideoCarousel videos={videos} />

      <Reviews product={product} refused={refused} {...reviewPage} />
      <ProductArticles articles={articles} />
      <ProductRow
        title="From the same shelf"
        products={related.filter(({ id }) => !instead.some((other) => other.id === id))}
      />
    </div>
  )
}
