import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { StripeFault } from "#contracts/checkout/payment"
import { londonClock } from "#contracts/common/dates"
import { letterhead, ownerAddress, queueMail } from "#features/mail"
import { readSetting, writeSetting } from "#features/settings"
import { stripe } from "#medusa/providers/stripe/client"
import type { StripeFailure } from "#medusa/providers/stripe/failures"
import { tryPayment } from "#medusa/providers/stripe/trial"
import { describeError } from "#platform/describe-error"
import { environment } from "#platform/environment"
import { sql } from "#platform/sql"
import { stripeRefusalMail } from "./rules/checkout-mails"

const SETTING = "stripeFault"
const LONGEST_RECHECK_SECONDS = 30

let checking: Promise<void> | null = null
let checkedAt = 0

/** The owner hears once a day of each kind: a fault of the whole shop's, or one shopper's checkout. */
async function tellOfStripeRefusal(
  container: MedusaContainer,
  { refused, cause }: StripeFailure,
  whom: "everyone" | "one shopper",
): Promise<void> {
  if (!refused) return
  const head = letterhead()
  await queueMail(container, {
    key: `stripe-refusal:${whom}:${londonClock(new Date()).day}`,
    to: ownerAddress(),
    message: stripeRefusalMail(head, cause, whom === "everyone"),
  })
}

async function clearStripeFault(container: MedusaContainer): Promise<void> {
  await sql(container, "delete from shop_setting where id = :id", { id: SETTING })
}

async function runTrial(container: MedusaContainer): Promise<void> {
  const failure = await tryPayment(stripe(), environment().PUBLIC_URL)
  if (!failure) return clearStripeFault(container)
  const earlier = await readSetting(container, SETTING)
  const since = earlier?.since ?? new Date().toISOString()
  if (earlier?.cause !== failure.cause)
    await writeSetting(container, SETTING, { cause: failure.cause, since })
  await tellOfStripeRefusal(container, failure, "everyone")
}

/** A trial payment decides whether anyone can pay, so that no one shopper's details can mark the shop as down. */
export function checkStripe(container: MedusaContainer): Promise<void> {
  const logger = container.resolve(ContainerRegistrationKeys.LOGGER)
  return (checking ??= runTrial(container)
    .catch((error: unknown) => logger.warn(`Could not check Stripe: ${describeError(error)}`))
    .finally(() => {
      checking = null
      checkedAt = Date.now()
    }))
}

/** Asking also has a fault tried again, so that it clears without waiting for a shopper. */
export async function readStripeFault(container: MedusaContainer): Promise<StripeFault | null> {
  const fault = await readSetting(container, SETTING)
  const pauseSeconds = Math.min(environment().SWEEP_SECONDS, LONGEST_RECHECK_SECONDS)
  if (fault && Date.now() - checkedAt > pauseSeconds * 1000) void checkStripe(container)
  return fault ?? null
}

/** Tells the owner of a refusal in one checkout, unless it is the whole shop's fault, which is told as that. */
export async function reportRefusal(
  container: MedusaContainer,
  failure: StripeFailure,
): Promise<"everyone" | "one shopper"> {
  if (await readStripeFault(container)) return "everyone"
  await tellOfStripeRefusal(container, failure, "one shopper")
  return "one shopper"
}
