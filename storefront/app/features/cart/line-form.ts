import type { LineChange } from "#contracts/cart/inputs"

/** Reads a line's form: its `change` is the button pressed, and a missing quantity is one. */
export function readLineForm({
  change,
  packId = "",
  quantity = "1",
}: Record<string, string | undefined>): LineChange {
  if (change === "remove") return { action: "set", packId, quantity: 0 }
  const action = change === "take" || change === "set" ? change : "add"
  return { action, packId, quantity: /^\s*\d+\s*$/.test(quantity) ? Number(quantity) : -1 }
}

export function addedMessage(name: string): string {
  return `${name} added to cart`
}

export function removedMessage(name: string): string {
  return `${name} removed from cart`
}
