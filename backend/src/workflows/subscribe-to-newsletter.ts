import { createStep, createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { NEWSLETTER_CONSENT } from "../contracts/newsletter"
import { withLock } from "../lib/locks"
import { SHOP_MODULE } from "../modules/shop"

const addSubscriberStep = createStep("add-subscriber", (email: string, { container }) =>
  withLock(container, `newsletter:${email}`, async () => {
    const shop = container.resolve(SHOP_MODULE)
    const [known] = await shop.listNewsletterSubscribers({ email })
    if (!known) await shop.createNewsletterSubscribers({ email, consent: NEWSLETTER_CONSENT })
  }),
)

/** Subscribing twice looks like subscribing once, so the box cannot tell who is on the list. */
export const subscribeToNewsletterWorkflow = createWorkflow(
  "subscribe-to-newsletter",
  (input: { email: string }) => {
    return new WorkflowResponse(addSubscriberStep(input.email))
  },
)
