import type {
  AuthorizePaymentOutput,
  InitiatePaymentInput,
  InitiatePaymentOutput,
  PaymentProviderInput,
  PaymentProviderOutput,
  PaymentSessionStatus,
  UpdatePaymentOutput,
  WebhookActionResult,
} from "@medusajs/framework/types"
import { AbstractPaymentProvider, MathBN, MedusaError } from "@medusajs/framework/utils"
import { toPence } from "#contracts/common/pence"
import { pageRequestSchema, paymentDataSchema } from "./payment-data"
import { expirePage, openPage, type PageState, readPage, releaseHold } from "./payment-page"

const SESSION_STATUS: Record<PageState["status"], PaymentSessionStatus> = {
  open: "pending",
  processing: "pending",
  held: "authorized",
  taken: "captured",
  expired: "canceled",
  released: "canceled",
}

const LEDGER_ONLY =
  "A card payment is taken and refunded through its order, so that the books agree."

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
    const page = await openPage(request, pence, context?.idempotency_key)
    return { id: page.pageId, status: "pending", data: { ...page, pence } }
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

  capturePayment(): Promise<PaymentProviderOutput> {
    return Promise.reject(notAllowed(LEDGER_ONLY))
  }

  /** Medusa names no payment when it has only failed to store one. The checkout's next try needs the hold. */
  async cancelPayment({ data, context }: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return context?.idempotency_key ? this.release(data) : { data }
  }

  private async release(data: PaymentProviderInput["data"]): Promise<PaymentProviderOutput> {
    const { pageId } = paymentDataSchema.parse(data)
    await expirePage(pageId)
    const page = await releaseHold(pageId)
    if (page.status === "taken") throw notAllowed("This payment has been taken. Refund it instead.")
    return { data }
  }

  async deletePayment(input: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return input.data?.pageId ? this.release(input.data) : {}
  }

  refundPayment(): Promise<PaymentProviderOutput> {
    return Promise.reject(notAllowed(LEDGER_ONLY))
  }

  updatePayment(): Promise<UpdatePaymentOutput> {
    return Promise.reject(notAllowed("A payment page cannot be changed. Start a new one."))
  }

  /** Medusa's webhook route answers before it acts, and can lose an event. Ours is /hooks/stripe. */
  getWebhookActionAndData(): Promise<WebhookActionResult> {
    return Promise.resolve({ action: "not_supported" })
  }
}
