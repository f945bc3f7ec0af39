import type { ReactElement } from "react"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import { formatPence } from "#contracts/common/money"
import type { MailMessage } from "#contracts/mail/message"
import { Button, composeMail, type Letterhead, Notice, Paragraph, SmallPrint } from "#features/mail"

export function Opening({
  demo,
  details,
}: {
  demo: boolean
  details: { firstName: string }
}): ReactElement {
  return (
    <>
      {demo && <Notice title="Demo order">No money moved, and nothing will be delivered.</Notice>}
      <Paragraph>Hello {details.firstName},</Paragraph>
    </>
  )
}

/** For a shopper who paid for an order that could not then be placed. `reason` is a whole sentence. */
export function unplacedMail(
  facts: Letterhead & { snapshot: OrderSnapshot },
  reason: string,
): MailMessage {
  const { shop, origin, snapshot } = facts
  const { totalPence } = snapshot.breakdown
  return composeMail(facts, {
    subject: `We could not place your ${shop.name} order`,
    title: "We could not place your order",
    preview: "You have not been charged.",
    body: (
      <>
        <Opening {...snapshot} />
        <Paragraph>We are sorry: your order did not go through. {reason}</Paragraph>
        <Paragraph>
          <strong>You have not been charged.</strong>
          {totalPence > 0 &&
            ` We have released the hold of ${formatPence(totalPence)} on your card. Your bank may show it as pending for a few days.`}
        </Paragraph>
        <Paragraph>
          Your cart is saved in the browser that you ordered from, if you would like to try again.
        </Paragraph>
        <Button href={`${origin}/cart`}>Go to your cart</Button>
      </>
    ),
  })
}

export function stripeRefusalMail(
  head: Letterhead,
  cause: string,
  stopsEveryone: boolean,
): MailMessage {
  const title = stopsEveryone ? "Shoppers cannot pay" : "Stripe refused a shopper's payment"
  return composeMail(head, {
    subject: `${title} at ${head.shop.name}`,
    title,
    preview: cause,
    body: (
      <>
        <Paragraph>{cause}.</Paragraph>
        <Paragraph>
          This will not pass by itself. Whoever runs the shop can try the key with the doctor
          command, and Stripe&apos;s own request logs have the detail.
        </Paragraph>
        <Button href={`${head.origin}/admin`}>Open the dashboard</Button>
        <SmallPrint>You get this e-mail once a day at most.</SmallPrint>
      </>
    ),
  })
}
