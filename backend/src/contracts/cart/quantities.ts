import type { LineChange } from "./inputs"

export function quantityAfter(current: number, { action, quantity }: LineChange): number {
  if (action === "set") return quantity
  if (action === "topUp") return Math.max(current, quantity)
  return Math.max(0, action === "add" ? current + quantity : current - quantity)
}
