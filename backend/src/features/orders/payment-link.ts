import type { MedusaContainer } from "@medusajs/framework/types"
import { MAX_CHARGE_PENCE, MIN_CHARGE_PENCE } from "#contracts/common/limits"
import { formatPence } from "#contracts/common/money"
import { checkStripe, LEAST_PAGE_LIFE_MS, recipientOf, returnOrigin } from "#features/checkout"
import { currentShop } from "#features/settings"
import { stripeFailureOf } from "#medusa/providers/stripe/failures"
import { openPage } from "#medusa/providers/stripe/payment-page"
import { findLedgerOrder } from "#medusa/tables/placed-orders"
import { environment, takesLivePayments } from "#platform/environment"
import type { Holding } from "#platform/locks"
import { invalid, notFound, Refusal } from "#platform/refusal"
import { refuseLatePayment } from "./actions/handover"
import { changeOrder } from "./change-order"
import { type Claim, isClaimed } from "./claims"
import { followOrderById } from "./follow/follow-order"
import { settlePaymentPage } from "./follow/payment-page"
import { readOrder } from "./ledger"
import { signedPathOf } from "./order-links"
import { owingPence } from "./rules/money"
import type { Order } from "./rules/order"

function unavailable(message: string): Refusal {
  return new Refusal({ code: "unavailable", message })
}

async function readClaimedOrder(
  container: MedusaContainer,
  id: string,
  claim: Claim,
): Promise<Order> {
  const order = await readOrder(container, id)
  if (!isClaimed(order, claim)) throw notFound("Order not found")
  return order
}

async function openPageFor(
  container: Holding<"order-books">,
  order: Order,
  origin: string,
): Promise<void> {
  const { page } = order.state
  if (order.sale.source !== "staff") return
  refuseLatePayment(order)
  const isUsable =
    page?.pence === owingPence(order) &&
    Date.parse(page.expiresAt) - Date.now() > LEAST_PAGE_LIFE_MS
  if (isUsable) return
  await settlePaymentPage(container, order, true)
  const pence = owingPence(order)
  if (pence === 0 || order.state.page) return
  if (environment().PAYMENT_MODE === "off")
    throw unavailable("This shop is not taking payments yet.")
  if (order.sale.pretend && takesLivePayments())
    throw invalid(
      "This is a test order, from before the shop took real payments. There is nothing to pay.",
    )
  if (pence < MIN_CHARGE_PENCE || pence > MAX_CHARGE_PENCE)
    throw invalid(`${formatPence(pence)} cannot be paid by card. Please contact us.`)

  const { saleId, contact } = order.head
  const { pageId, pageUrl, expiresAt } = await openPage(
    {
      checkoutId: saleId,
      order: { id: order.id, path: signedPathOf(order) },
      email: contact.email,
      title: `${currentShop().settings.details.name} order`,
      summary: `Order ${order.number}`,
      origin,
      recipient: recipientOf(contact, order.sale.delivery),
    },
    pence,
  )
  order.add({
    kind: "pageOpened",
    pageId,
    pence,
    url: pageUrl,
    expiresAt: new Date(expiresAt * 1000).toISOString(),
  })
}

/** Gives a payment page for what is owed now, or null if that is nothing. Asking twice gives one page. */
export async function startOrderPayment(
  container: MedusaContainer,
  id: string,
  claim: Claim,
  askedOrigin: string | undefined,
): Promise<string | null> {
  await readClaimedOrder(container, id, claim)
  const origin = returnOrigin(environment().PUBLIC_URL, askedOrigin)
  const order = await changeOrder(container, id, { authorId: null }, (order, container) =>
    openPageFor(container, order, origin),
  ).catch(async (error: unknown) => {
    if (!stripeFailureOf(error)) throw error
    await checkStripe(container)
    throw unavailable(
      "We could not open the payment page. You have not been charged. Please try again in a minute, or contact us.",
    )
  })
  return order.state.page?.url || null
}

/** Where the payment page sends the customer back to. Its address proves nothing: Stripe is asked. */
export async function returnFromPayment(
  container: MedusaContainer,
  id: string,
  claim: Claim,
): Promise<void> {
  if ((await readClaimedOrder(container, id, claim)).state.page)
    await followOrderById(container, id)
}

/** Medusa's page copies a link that names the order's payment collection, whose id only staff see. */
export async function followPaymentLink(
  container: MedusaContainer,
  collectionId: string,
): Promise<string> {
  const id = await findLedgerOrder(container, "collection", collectionId)
  const order = id ? await readOrder(container, id) : null
  if (order?.sale.source !== "staff") throw notFound("Order not found")
  return signedPathOf(order)
}
