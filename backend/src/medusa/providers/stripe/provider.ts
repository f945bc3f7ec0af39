import type {
  AuthorizePaymentOutput,
  InitiatePaymentInput,
  InitiatePaymentOutput,
  PaymentProviderInput,
  PaymentProviderOutput,
  PaymentSessionStatus,
  RefundPaymentInput,
  UpdatePaymentOutput,
  WebhookActionResult,
} from "@medusajs/framework/types"
import { AbstractPaymentProvider, MathBN, MedusaError } from "@medusajs/framework/utils"
import { toPence } from "#contracts/common/pence"
import { stripe } from "./client"
import { pageParams } from "./page-params"
import { pageRequestSchema, paymentDataSchema } from "./payment-data"
import { expirePage, type PageState, readPage, releaseHold, takeHold } from "./payment-page"
import { refundOnce } from "./refunds"

const SESSION_STATUS: Record<PageState["status"], PaymentSessionStatus> = {
  open: "pending",
  processing: "pending",
  held: "authorized",
  taken: "captured",
  expired: "canceled",
  released: "canceled",
}

function notAllowed(message: string): MedusaError {
  return new MedusaError(MedusaError.Types.NOT_ALLOWED, message)
}

/** Stripe's hosted Checkout. The page only holds the money, which is taken once the order exists. */
export class StripeCheckoutProvider extends AbstractPaymentProvider {
  static override identifier = "stripe-checkout"

  constructor(container: Record<string, unknown>) {
    super(container)
  }

  async initiatePayment({ amount, context }: InitiatePaymentInput): Promise<InitiatePaymentOutput> {
    const request = pageRequestSchema.safeParse(context).data
    if (!request) throw notAllowed("Card payments can be started only from the shop's checkout.")
    const pence = toPence(MathBN.convert(amount).toNumber())
    const page = await stripe().checkout.sessions.create(pageParams(request, pence), {
      idempotencyKey: context?.idempotency_key,
    })
    return {
      id: page.id,
      status: "pending",
      data: { pageId: page.id, pageUrl: page.url, expiresAt: page.expires_at, pence },
    }
  }

  async getPaymentStatus(input: PaymentProviderInput): Promise<AuthorizePaymentOutput> {
    const data = paymentDataSchema.parse(input.data)
    const page = await readPage(data.pageId)
    if (!("intentId" in page)) return { status: SESSION_STATUS[page.status], data }
    const status = page.pence === data.pence ? SESSION_STATUS[page.status] : "error"
    return { status, data: { ...data, intentId: page.intentId } }
  }

  authorizePayment(input: PaymentProviderInput): Promise<AuthorizePaymentOutput> {
    return this.getPaymentStatus(input)
  }

  retrievePayment(input: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return this.getPaymentStatus(input)
  }

  async capturePayment({ data }: PaymentProviderInput): Promise<PaymentProviderOutput> {
    const page = await takeHold(paymentDataSchema.parse(data).pageId)
    if (page.status !== "taken") throw notAllowed("The hold on the card has been released.")
    return { data }
  }

  async cancelPayment({ data }: PaymentProviderInput): Promise<PaymentProviderOutput> {
    const { pageId } = paymentDataSchema.parse(data)
    await expirePage(pageId)
    const page = await releaseHold(pageId)
    if (page.status === "taken") throw notAllowed("This payment has been taken. Refund it instead.")
    return { data }
  }

  async deletePayment(input: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return input.data?.pageId ? this.cancelPayment(input) : {}
  }

  async refundPayment({
    amount,
    context,
    ...input
  }: RefundPaymentInput): Promise<PaymentProviderOutput> {
    const data = paymentDataSchema.parse(input.data)
    if (!data.intentId || !context?.idempotency_key) throw notAllowed("Nothing was paid.")
    const pence = toPence(MathBN.convert(amount).toNumber())
    const id = context.idempotency_key
    const stripeId = await refundOnce(data.intentId, pence, id, data.refunds)
    return { data: { ...data, refunds: [...data.refunds, { id, stripeId }] } }
  }

  updatePayment(): Promise<UpdatePaymentOutput> {
    return Promise.reject(notAllowed("A payment page cannot be changed. Start a new one."))
  }

  /** Medusa's webhook route answers before it acts, and can lose an event. Ours is /hooks/stripe. */
  getWebhookActionAndData(): Promise<WebhookActionResult> {
    return Promise.resolve({ action: "not_supported" })
  }
}
