import type { CartLine } from "./cart"
import type { ProductCard } from "./catalogue"
import type { Breakdown } from "./money"

export type OrderStatus = "Processing" | "Shipped" | "Delivered" | "Cancelled"

export interface OrderView {
  id: string
  number: string
  placedAt: string
  status: OrderStatus
  lines: CartLine[]
  breakdown: Breakdown
  delivery: { name: string; time: string }
  /** Only for whoever placed the order. */
  personal: { name: string; email: string; address: string } | null
  recommended: ProductCard[]
}

/** Eight characters, built on Medusa's `display_id`. */
export function orderNumber(displayId: number): string {
  return String(displayId).padStart(8, "0")
}
