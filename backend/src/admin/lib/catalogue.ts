import type { QueryClient, UseQueryResult } from "@tanstack/react-query"
import { useQuery } from "@tanstack/react-query"
import type { CategoryRow } from "#contracts/catalogue/category-form"
import type { EditedProduct } from "#contracts/catalogue/product-form"
import { request } from "./request"

export const PRODUCTS_ROUTE = "/admin/shop-products"
export const CATEGORIES_ROUTE = "/admin/shop-categories"

export function useCategories(): UseQueryResult<CategoryRow[]> {
  return useQuery({
    queryKey: [CATEGORIES_ROUTE],
    queryFn: ({ signal }) => request<CategoryRow[]>(CATEGORIES_ROUTE, { signal }),
    staleTime: 0,
  })
}

/** `view` keeps a form from starting with the copy that another screen fetched. */
export function useEditedProduct(
  id: string,
  view: "form" | "status",
): UseQueryResult<EditedProduct> {
  return useQuery({
    // Medusa's own screens refresh these keys when they change a product or its variants.
    queryKey: view === "form" ? ["product-form", id] : ["products", "detail", id, "shop"],
    queryFn: ({ signal }) =>
      request<EditedProduct>(`${PRODUCTS_ROUTE}/${encodeURIComponent(id)}`, { signal }),
    gcTime: 0,
    retry: false,
  })
}

/** Medusa's screens would otherwise go on showing their cached copies. */
export async function refreshCatalogue(queryClient: QueryClient): Promise<void> {
  const keys = [PRODUCTS_ROUTE, CATEGORIES_ROUTE, "products", "product_variants", "categories"]
  await Promise.all(keys.map((key) => queryClient.invalidateQueries({ queryKey: [key] })))
}
