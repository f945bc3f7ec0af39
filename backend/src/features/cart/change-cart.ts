import { isDeepStrictEqual } from "node:util"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { CartChangeResult } from "#contracts/cart/cart"
import type { CartChoices, LineChange } from "#contracts/cart/inputs"
import type { CartChoicesMade, StoredCart } from "#contracts/cart/stored-cart"
import { MAX_PROMO_CODES } from "#contracts/common/limits"
import { normalisePostcode, POSTCODE_MESSAGE } from "#contracts/delivery/postcode"
import { freshenPacks, productIndex } from "#features/catalogue"
import { deliveryOptions } from "#features/delivery"
import { readStoredCart } from "#medusa/tables/carts"
import { readPromotions } from "#medusa/tables/promotions"
import type { Holding } from "#platform/locks"
import { catchUpOnTerms } from "#platform/mirrors"
import { invalid, Refusal, wrongField } from "#platform/refusal"
import { closePaymentPages, withCartLock } from "./cart-lock"
import { planLineChanges } from "./rules/line-changes"
import { amongLines } from "./rules/substitutes"
import { withPostcode } from "./rules/with-postcode"
import { summariseCart } from "./summary"
import { writeCart } from "./write-cart"

export async function refuseIfPaid(
  container: Holding<"shopper-cart">,
  cart: StoredCart,
): Promise<void> {
  const { orderId } = await closePaymentPages(container, cart.id)
  if (!orderId) return
  const message = "You had already paid for this cart, so we have placed your order as it was."
  throw new Refusal({ code: "changed", message })
}

interface CartPlan {
  changes: LineChange[]
  choices?: CartChoicesMade
  refusals?: string[]
}

/** Which packs a plan needs is known only once it is made, so it is made again if one of them had changed. */
async function planAfresh(
  container: MedusaContainer,
  cart: StoredCart,
  plan: (cart: StoredCart) => CartPlan,
): Promise<CartPlan> {
  const freshen = ({ changes }: CartPlan): Promise<boolean> =>
    freshenPacks(
      container,
      [...cart.lines, ...changes].map(({ packId }) => packId),
    )
  const first = plan(cart)
  if (!(await freshen(first))) return first
  const second = plan(cart)
  await freshen(second)
  return second
}

/** Makes the changes that `plan` works out from the cart as it stands. */
export async function changeCart(
  container: MedusaContainer,
  cartId: string | null,
  plan: (cart: StoredCart) => CartPlan,
): Promise<CartChangeResult> {
  const { cart, refusals } = await withCartLock(container, cartId, async (container) => {
    const [cart] = await Promise.all([readStoredCart(container, cartId), catchUpOnTerms()])
    const {
      changes,
      choices: planned,
      refusals: foreseen = [],
    } = await planAfresh(container, cart, plan)
    const { quantities, refusals } = planLineChanges(cart.lines, changes, productIndex)
    // A cart that is filled afresh has no earlier delivery to be compared with, and allows no substitutes.
    const afresh = { ...(planned ?? cart.choices), deliveryShown: null, substitutes: [] }
    const startsAfresh = cart.lines.length === 0 && !isDeepStrictEqual(afresh, cart.choices)
    const choices = startsAfresh ? afresh : planned
    if (quantities.size > 0) await refuseIfPaid(container, cart)
    const changed = quantities.size > 0 || (choices && (cart.id || choices.week.length > 0))
    return {
      cart: changed
        ? await readStoredCart(container, await writeCart(container, cart, { quantities, choices }))
        : cart,
      refusals: [...foreseen, ...refusals],
    }
  })
  return {
    guestCartId: cart.accountId ? null : cart.id,
    cart: await summariseCart(container, cart),
    refusals,
  }
}

export function changeLines(
  container: MedusaContainer,
  cartId: string | null,
  changes: LineChange[],
): Promise<CartChangeResult> {
  return changeCart(container, cartId, () => ({ changes }))
}

export async function withCode(
  container: MedusaContainer,
  codes: string[],
  typed: string,
): Promise<string[]> {
  const candidates = (await readPromotions(container, [typed])).filter(
    ({ automatic }) => !automatic,
  )
  const promotion = candidates.find(({ code }) => code === typed) ?? candidates[0]
  if (!promotion) throw invalid("Invalid promo code")
  if (codes.includes(promotion.code)) return codes
  if (codes.length >= MAX_PROMO_CODES)
    throw invalid(`An order can use ${MAX_PROMO_CODES} promo codes at most`)
  return [...codes, promotion.code]
}

/** An addition's form asks for no address, so it must not wipe one that was typed before. */
function detailsAfter(
  { details, addsTo }: CartChoicesMade,
  typed: CartChoices["details"],
): CartChoicesMade["details"] {
  if (!typed || !addsTo) return typed ?? details
  const { email, dateOfBirth } = typed
  return { ...details, ...(email && { email }), ...(dateOfBirth && { dateOfBirth }) }
}

export function makeChoices(
  container: MedusaContainer,
  cartId: string | null,
  made: CartChoices,
): Promise<StoredCart> {
  return withCartLock(container, cartId, async (container) => {
    const cart = await readStoredCart(container, cartId)
    if (!cart.id) throw invalid("Your cart is empty")

    if (made.deliveryId && !deliveryOptions().some(({ id }) => id === made.deliveryId)) {
      throw invalid("That delivery option is not offered. Please choose another.")
    }
    if (made.slotId && !made.deliveryId)
      throw invalid("Please choose a delivery option for that time.")
    if (made.postcode && !normalisePostcode(made.postcode))
      throw wrongField("postcode", POSTCODE_MESSAGE)
    const kept = cart.choices.codes.filter((code) => code !== made.removeCode)
    const deliveryId = made.deliveryId ?? cart.choices.deliveryId
    const isSameOption = deliveryId === cart.choices.deliveryId
    const slotId = made.slotId ?? (isSameOption ? cart.choices.slotId : null)
    const details = detailsAfter(cart.choices, made.details)
    const substitutes = made.substitutes ?? cart.choices.substitutes
    const choices = {
      ...{ ...cart.choices, deliveryId, slotId },
      deliveryShown:
        isSameOption && slotId === cart.choices.slotId ? cart.choices.deliveryShown : null,
      codes: made.addCode ? await withCode(container, kept, made.addCode) : kept,
      details:
        made.postcode === undefined
          ? details
          : withPostcode(details, normalisePostcode(made.postcode) ?? ""),
      usePoints: made.usePoints ?? cart.choices.usePoints,
      substitutes: Array.isArray(made.substitutes) ? amongLines(substitutes, cart) : substitutes,
    }
    if (isDeepStrictEqual(choices, cart.choices)) return cart
    await refuseIfPaid(container, cart)
    await writeCart(container, cart, { choices })
    return { ...cart, choices }
  })
}
