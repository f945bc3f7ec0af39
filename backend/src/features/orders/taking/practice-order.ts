import type { MedusaContainer } from "@medusajs/framework/types"
import type { OrderDraft } from "#contracts/orders/inputs"
import { checkOrderable, inPlacingTurn, recipientOf } from "#features/checkout"
import { openPage } from "#medusa/providers/stripe/payment-page"
import { payOnStandIn } from "#medusa/providers/stripe/stand-in"
import { environment } from "#platform/environment"
import { followOrderById } from "../follow/follow-order"
import { addHeldPage } from "../new-order"
import { quoteDraft } from "./quote-draft"
import { storeQuote } from "./store-quote"

/**
 * For the demo: an order as if a guest had paid for it on the stand-in's page, so that it can be
 * picked and refunded like any other. A crash before it is stored leaves only a pretend hold.
 */
export async function placePracticeOrder(
  container: MedusaContainer,
  saleId: string,
  draft: OrderDraft,
): Promise<void> {
  const quote = await quoteDraft(container, draft)
  const { delivery, details } = checkOrderable(quote, quote.view.quoteId)
  const pence = quote.view.breakdown.totalPence
  const { pageId } = await openPage(
    {
      checkoutId: saleId,
      email: details.email,
      title: "Demo order",
      summary: "For practice at picking",
      origin: environment().PUBLIC_URL,
      recipient: recipientOf(details, delivery.option),
    },
    pence,
  )
  await payOnStandIn(pageId)
  const id = await inPlacingTurn(container, draft.lines, () =>
    storeQuote(
      container,
      quote,
      { delivery, details },
      {
        ...{ source: "checkout", saleId, accountId: null, customerId: draft.customerId },
        addTerms: (order) => addHeldPage(order, pageId),
      },
    ),
  )
  await followOrderById(container, id)
}
