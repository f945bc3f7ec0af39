import type {
  GetPaymentStatusOutput,
  PaymentProviderInput,
  PaymentProviderOutput,
  WebhookActionResult,
} from "@medusajs/framework/types"
import { AbstractPaymentProvider, MedusaError } from "@medusajs/framework/utils"

function ledgerOnly(): Promise<never> {
  const message = "A card payment is taken and refunded through its order, so that the books agree."
  return Promise.reject(new MedusaError(MedusaError.Types.NOT_ALLOWED, message))
}

/** Names Stripe on Medusa's payments. Only an order's ledger moves money, so Medusa's own workflows are refused. */
export class StripeCheckoutProvider extends AbstractPaymentProvider {
  static override identifier = "stripe-checkout"

  constructor(container: Record<string, unknown>) {
    super(container)
  }

  initiatePayment = ledgerOnly
  updatePayment = ledgerOnly
  authorizePayment = ledgerOnly
  capturePayment = ledgerOnly
  refundPayment = ledgerOnly
  cancelPayment = ledgerOnly
  deletePayment = ledgerOnly

  /** Medusa hears of a payment only once it has been taken. */
  getPaymentStatus({ data }: PaymentProviderInput): Promise<GetPaymentStatusOutput> {
    return Promise.resolve({ status: "captured", data })
  }

  retrievePayment({ data }: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return Promise.resolve({ data })
  }

  /** Medusa's webhook route answers before it acts, and can lose an event. Ours is /hooks/stripe. */
  getWebhookActionAndData(): Promise<WebhookActionResult> {
    return Promise.resolve({ action: "not_supported" })
  }
}
