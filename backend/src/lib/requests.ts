import type { MedusaRequest } from "@medusajs/framework/http"
import { CART_HEADER } from "../contracts/refusal"

/** The storefront read this from the shopper's signed cookie. */
export function cartIdOf(req: MedusaRequest): string | null {
  return req.get(CART_HEADER) || null
}

export function searchParamsOf(req: MedusaRequest): URLSearchParams {
  return new URL(req.originalUrl, "http://backend").searchParams
}

/** PostgreSQL refuses text with a NUL in it, and no id or slug has one. */
export function paramOf(req: MedusaRequest, name: string): string {
  return (req.params[name] ?? "").replaceAll("\0", "")
}
