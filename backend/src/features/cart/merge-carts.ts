import type { MedusaContainer } from "@medusajs/framework/types"
import { readStoredCart } from "#medusa/tables/carts"
import { productIndex } from "../catalogue/product-index"
import { closeCheckouts } from "../checkout/settle-checkout"
import { withCartLock } from "./cart-lock"
import { mergeLines } from "./rules/line-changes"
import { NO_CHOICES } from "./rules/stored-cart"
import { writeCart } from "./write-cart"

/** Moves a guest's cart into an account's. Gives the reasons for anything that did not fit. */
export function mergeCarts(
  container: MedusaContainer,
  guestCartId: string,
  savedCartId: string,
): Promise<string[]> {
  return withCartLock(container, guestCartId, async () => {
    await closeCheckouts(container, guestCartId)
    const guest = await readStoredCart(container, guestCartId)
    if (guest.accountId || guest.lines.length === 0) return []
    return withCartLock(container, savedCartId, async () => {
      await closeCheckouts(container, savedCartId)
      const saved = await readStoredCart(container, savedCartId)
      const { quantities, refusals } = mergeLines(saved.lines, guest.lines, productIndex)
      const choices = {
        ...saved.choices,
        recipeNeeds: guest.choices.recipeNeeds.length
          ? guest.choices.recipeNeeds
          : saved.choices.recipeNeeds,
        deliveryId: guest.choices.deliveryId ?? saved.choices.deliveryId,
        codes: guest.choices.codes.length ? guest.choices.codes : saved.choices.codes,
        details: guest.choices.details.address ? guest.choices.details : saved.choices.details,
      }
      await writeCart(container, saved, { quantities, choices })
      await writeCart(container, guest, {
        quantities: new Map(guest.lines.map(({ packId }) => [packId, 0])),
        choices: NO_CHOICES,
      })
      return refusals
    })
  })
}
