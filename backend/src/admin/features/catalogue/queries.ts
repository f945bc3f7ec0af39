import type { QueryClient, UseQueryResult } from "@tanstack/react-query"
import type { EditedProduct } from "#contracts/catalogue/product-form"
import type { AdminRoute } from "../../lib/request"
import { useReply } from "../../lib/use-reply"

/** `view` keeps a form from starting with the copy that another screen fetched. */
export function useEditedProduct(
  id: string,
  view: "form" | "status",
): UseQueryResult<EditedProduct> {
  return useReply(
    "GET /admin/shop-products/:id",
    { id },
    {
      // Medusa's own screens refresh these keys when they change a product or its variants.
      queryKey: view === "form" ? ["product-form", id] : ["products", "detail", id, "shop"],

      gcTime: 0,
      retry: false,
    },
  )
}

/** Medusa's screens would otherwise go on showing their cached copies. */
export async function refreshCatalogue(queryClient: QueryClient): Promise<void> {
  const ours: AdminRoute[] = ["GET /admin/shop-products", "GET /admin/shop-categories"]
  const keys = [...ours, "products", "product_variants", "categories"]
  await Promise.all(keys.map((key) => queryClient.invalidateQueries({ queryKey: [key] })))
}
