import type { MailMessage } from "#contracts/mail/message"
import type { Concern } from "#contracts/orders/steps"
import { Button, composeMail, type Letterhead, Paragraph, SmallPrint } from "#features/mail"
import type { Order } from "../order"

export function concernMail(
  head: Letterhead,
  order: Order,
  { title, cause }: Concern,
): MailMessage {
  return composeMail(head, {
    subject: `Order ${order.number} needs attention: ${title}`,
    title,
    preview: cause,
    body: (
      <>
        <Paragraph>
          Order <strong>{order.number}</strong> needs attention. {cause}
        </Paragraph>
        <Button href={`${head.origin}/app/orders/${order.id}`}>Open the order</Button>
        <SmallPrint>
          It stays under Needs attention on the dashboard until it is settled.
        </SmallPrint>
      </>
    ),
  })
}
