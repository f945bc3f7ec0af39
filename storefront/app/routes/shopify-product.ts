import { redirect } from "react-router"
import { loadProduct } from "~/features/catalogue/catalogue.server"
import { productPath } from "~/lib/paths"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/shopify-product"

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const { product } = await loadProduct(visitOf(context), params.handle)
  return redirect(productPath(product.slug), 301)
}

export { Redirecting as default } from "~/ui/redirecting"
