import type { MedusaContainer } from "@medusajs/framework/types"
import { CustomerWorkflowEvents, generateEntityId, Modules } from "@medusajs/framework/utils"
import type { StoredCart } from "#contracts/cart/stored-cart"
import type { CheckoutDetails } from "#contracts/checkout/details"
import type { PaymentStart } from "#contracts/checkout/payment"
import { sum } from "#contracts/common/pence"
import { formatSlot } from "#contracts/delivery/slot"
import type { AllergenProfile } from "#contracts/labels/allergen-profile"
import {
  type DeliveryQuote,
  fingerprint,
  type Quote,
  quoteCart,
  withCartLock,
  writeCart,
} from "#features/cart"
import { withPlace } from "#features/delivery"
import { currentShop } from "#features/settings"
import { announce } from "#medusa/events"
import { stripeFailureOf } from "#medusa/providers/stripe/failures"
import type { PageRequest } from "#medusa/providers/stripe/payment-data"
import { openPage } from "#medusa/providers/stripe/payment-page"
import { readStoredCart } from "#medusa/tables/carts"
import { environment } from "#platform/environment"
import { type Holding, withLock } from "#platform/locks"
import { invalid } from "#platform/refusal"
import { checkOrderable, checkPayableByCard } from "./check-payable"
import { addCheckout } from "./checkout-rows"
import type { CheckoutRecord } from "./module"
import { recipientOf, toOrderGoods, toSnapshot } from "./order-goods"
import { returnOrigin } from "./rules/return-origin"
import { closeCheckouts, settleUnderLock } from "./settle-checkout"
import { readStripeFault } from "./stripe-fault"
import { explainUnopenedPage } from "./unopened-page"

/** Never a registered account: typing someone's address must not join their history. */
export function guestCustomerId(
  container: MedusaContainer,
  { email, firstName, lastName }: CheckoutDetails,
): Promise<string> {
  const customers = container.resolve(Modules.CUSTOMER)
  return withLock(container, `guest:${email}`, async () => {
    const [guest] = await customers.listCustomers({ email, has_account: false })
    if (guest) return guest.id
    const { id } = await customers.createCustomers({
      email,
      first_name: firstName,
      last_name: lastName,
    })
    await announce(container, CustomerWorkflowEvents.CREATED, [id])
    return id
  })
}

function summaryOf({ lines, view }: Quote, delivery: DeliveryQuote): string {
  const count = sum(lines.map(({ quantity }) => quantity))
  return [
    `${count} ${count === 1 ? "item" : "items"}`,
    delivery.joins ? `added to order ${delivery.joins.number}` : delivery.option.name,
    delivery.slot && formatSlot(delivery.slot),
    view.lines.some(({ weighed }) => weighed) && "with a refund if weighed goods are lighter",
  ]
    .filter(Boolean)
    .join(", ")
}

/** An order that costs nothing has no page. */
async function openPageFor(
  container: MedusaContainer,
  request: PageRequest,
  pence: number,
): Promise<Pick<CheckoutRecord, "page_id" | "page_url" | "page_expires_at">> {
  if (pence === 0) return { page_id: null, page_url: null, page_expires_at: null }
  const page = await openPage(request, pence).catch(async (error: unknown) => {
    const atStripe = stripeFailureOf(error)
    throw atStripe ? await explainUnopenedPage(container, atStripe) : error
  })
  const expiresAt = new Date(page.expiresAt * 1000)
  return { page_id: page.pageId, page_url: page.pageUrl, page_expires_at: expiresAt }
}

/** The shopper has now seen the notices and gone on, so the cart takes the changes they describe. */
async function acceptNotices(
  container: Holding<"shopper-cart">,
  cart: StoredCart,
  { view }: Quote,
): Promise<void> {
  if (view.notices.length === 0) return
  const buying = new Map(view.lines.map(({ packId, quantity }) => [packId, quantity]))
  const quantities = new Map(view.notices.map(({ packId }) => [packId, buying.get(packId) ?? 0]))
  await writeCart(container, cart, { quantities })
}

/** Opens a payment page for exactly the quote that the shopper was shown. Asking twice gives one page. */
export function startPayment(
  container: MedusaContainer,
  cartId: string | null,
  asked: { quoteId: string; origin?: string },
  profile: AllergenProfile,
): Promise<PaymentStart> {
  return withCartLock(container, cartId, async (container) => {
    const cart = await readStoredCart(container, cartId)
    const quote = await quoteCart(container, cart, profile)
    const { view } = quote
    const origin = returnOrigin(environment().PUBLIC_URL, asked.origin)
    const termsId = fingerprint([view.quoteId, view.details, origin])

    // Before any check: the cart may be short of stock only because it has just been paid for.
    const earlier = await closeCheckouts(
      container,
      cart.id,
      asked.quoteId === view.quoteId ? termsId : null,
    )
    if (earlier.orderId) return { orderId: earlier.orderId }
    if (earlier.stuck) throw await explainUnopenedPage(container, earlier.failure)
    if (earlier.keptPageUrl) return { paymentUrl: earlier.keptPageUrl }

    const { delivery, details } = checkOrderable(quote, asked.quoteId)
    checkPayableByCard(view.breakdown.totalPence)
    await acceptNotices(container, cart, quote)

    const id = generateEntityId(undefined, "chk")
    const checkout = {
      id,
      cart_id: cart.id ?? "",
      terms_id: termsId,
      account_id: cart.accountId,
      customer_id: cart.accountId ?? (await guestCustomerId(container, details)),
      email: details.email,
      snapshot: toSnapshot(quote, delivery, details, cart.accountId),
      goods: toOrderGoods(quote, delivery),
    }
    const request = {
      checkoutId: id,
      email: details.email,
      title: `${currentShop().settings.details.name} order`,
      summary: summaryOf(quote, delivery),
      origin,
      recipient: recipientOf(details, delivery.option),
    }
    const place = { saleId: id, optionId: delivery.option.id, slot: delivery.slot }
    // A crash before the checkout is stored leaves a page whose address nobody has.
    const paymentUrl = await withPlace(container, place, async () => {
      const page = await openPageFor(container, request, view.breakdown.totalPence)
      await addCheckout(container, { ...checkout, ...page })
      return page.page_url
    })
    if (paymentUrl) {
      // Has any fault tried again, as it may well be over.
      await readStripeFault(container)
      return { paymentUrl }
    }

    const outcome = await settleUnderLock(container, id)
    if (outcome.status === "ordered") return { orderId: outcome.orderId }
    throw invalid(outcome.status === "refused" ? outcome.reason : "We could not place your order.")
  })
}
