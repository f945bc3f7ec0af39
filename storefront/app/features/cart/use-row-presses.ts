import type { CartLine } from "#contracts/cart/cart-line"
import { quantityAfter } from "#contracts/cart/quantities"
import { pressForChange, useCart } from "./cart-store"
import { pressedLine, rowAfter, rowAnchor } from "./line-buttons"
import { readLineForm } from "./line-form"

/** Gives a function that acts on a row's button at once, and says whether the button was a row's. */
export function useRowPresses(lines: CartLine[]): (button: HTMLButtonElement) => boolean {
  const { quantities } = useCart()
  return ({ name, value }) => {
    const pressed = pressedLine({ [name]: value })
    if (!pressed) return false
    // A line that can no longer be bought has a notice in place of a row.
    const line = lines.find(({ packId }) => packId === value)
    const [change, shown] = [readLineForm(pressed), quantities[value] ?? 0]
    pressForChange({ change, shown, limit: line?.maxQuantity ?? 0, name: line?.name ?? "" })
    if (line && quantityAfter(shown, change) === 0) {
      const rows = lines.map(({ packId }) => packId).filter((packId) => quantities[packId])
      const next = rowAfter(rows, value)
      if (next) document.getElementById(rowAnchor(next))?.focus({ preventScroll: true })
    }
    return true
  }
}
