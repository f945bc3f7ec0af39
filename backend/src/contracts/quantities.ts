import type { LineChange } from "./cart-commands"

export function quantityAfter(current: number, { action, quantity }: LineChange): number {
  if (action === "set") return quantity
  return Math.max(0, action === "add" ? current + quantity : current - quantity)
}
