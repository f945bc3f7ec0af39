import type {
  CreateCartDTO,
  CreateShippingMethodDTO,
  LinkDefinition,
  PaymentProviderContext,
} from "@medusajs/framework/types"
import { MathBN, Modules } from "@medusajs/framework/utils"
import {
  createStep,
  createWorkflow,
  StepResponse,
  transform,
  when,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import {
  addShippingMethodToCartStep,
  createCartsStep,
  createPaymentCollectionsStep,
  createPaymentSessionStep,
  createRemoteLinkStep,
} from "@medusajs/medusa/core-flows"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import { toPence } from "#contracts/common/pence"
import {
  type PageRequest,
  paymentDataSchema,
  STRIPE_PROVIDER_ID,
} from "#medusa/providers/stripe/payment-data"
import { CHECKOUT_MODULE } from "./module"

interface Opening {
  checkout: {
    id: string
    cart_id: string
    order_cart_id: string
    terms_id: string
    account_id: string | null
    email: string
    snapshot: OrderSnapshot
  }
  orderCart: CreateCartDTO
  shippingMethod: CreateShippingMethodDTO
  links: LinkDefinition[]
  page: PageRequest
}

/** Medusa's own arithmetic on the stored cart must agree with the quote, to the penny. */
const confirmTotalStep = createStep(
  "confirm-total",
  async ({ checkout }: Opening, { container }) => {
    const cart = await container
      .resolve(Modules.CART)
      .retrieveCart(checkout.order_cart_id, { select: ["id", "total"] })
    const [stored, quoted] = [
      toPence(MathBN.convert(cart.total).toNumber()),
      checkout.snapshot.breakdown.totalPence,
    ]
    if (stored !== quoted) throw new Error(`Medusa totals ${stored}p where ${quoted}p was quoted`)
    return new StepResponse(quoted / 100)
  },
)

const recordCheckoutStep = createStep(
  "record-checkout",
  async (
    { checkout, paymentData }: { checkout: Opening["checkout"]; paymentData: unknown },
    { container },
  ) => {
    const page = paymentData ? paymentDataSchema.parse(paymentData) : null
    await container.resolve(CHECKOUT_MODULE).createCheckouts({
      ...checkout,
      snapshot: { ...checkout.snapshot },
      status: "open",
      page_id: page?.pageId,
      page_url: page?.pageUrl,
      page_expires_at: page && new Date(page.expiresAt * 1000),
    })
    return new StepResponse(page?.pageUrl ?? null)
  },
)

/** Freezes a quote and opens a payment page for it. Gives the page's address, or null if it is free. */
export const openCheckoutWorkflow = createWorkflow("open-checkout", (opening: Opening) => {
  createCartsStep([opening.orderCart])
  addShippingMethodToCartStep({ shipping_methods: [opening.shippingMethod] })
  createRemoteLinkStep(opening.links)
  const amount = confirmTotalStep(opening)

  const session = when("costs-money", { amount }, (total) => total.amount > 0).then(() => {
    const collections = createPaymentCollectionsStep([{ currency_code: "gbp", amount }])
    const collectionId = transform(collections, ([collection]) => collection?.id ?? "")
    createRemoteLinkStep([
      {
        [Modules.CART]: { cart_id: opening.checkout.order_cart_id },
        [Modules.PAYMENT]: { payment_collection_id: collectionId },
      },
    ]).config({ name: "link-payment-collection" })
    return createPaymentSessionStep({
      payment_collection_id: collectionId,
      provider_id: STRIPE_PROVIDER_ID,
      amount,
      currency_code: "gbp",
      context: transform(opening, ({ page }): PaymentProviderContext & PageRequest => page),
    })
  })
  const paymentData = transform({ session }, (opened): unknown => opened.session?.data)
  return new WorkflowResponse(recordCheckoutStep({ checkout: opening.checkout, paymentData }))
})
