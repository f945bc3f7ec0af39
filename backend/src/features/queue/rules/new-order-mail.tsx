import { formatPence } from "#contracts/common/money"
import { formatSlot } from "#contracts/delivery/slot"
import type { MailMessage } from "#contracts/mail/message"
import type { QueueRow } from "#contracts/queue/queue"
import { Button, composeMail, type Letterhead, Paragraph, SmallPrint } from "#features/mail"

/** It does not name the customer, since nothing can be erased from a colleague's inbox. */
export function newOrderMail(head: Letterhead, order: QueueRow): MailMessage {
  const { number, addedTo, lineCount, slot, cold } = order
  const delivery = [order.deliveryName, slot && formatSlot(slot)].filter(Boolean).join(", ")
  const total = formatPence(order.totalPence)
  const notes = [
    addedTo && `It was added to order ${addedTo}.`,
    cold.length > 0 && `It has ${cold.join(" and ")} goods.`,
    order.idCheck && "It needs an ID check.",
    order.paymentStatus === "Pending" && "It has not been paid for yet.",
  ].filter(Boolean)
  return composeMail(head, {
    subject: `New order ${number}: ${total}, ${delivery}`,
    title: `New order ${number}`,
    preview: delivery,
    body: (
      <>
        <Paragraph>
          <strong>{`${lineCount} ${lineCount === 1 ? "line" : "lines"}, ${total}.`}</strong>{" "}
          {delivery}.
        </Paragraph>
        {notes.length > 0 && <Paragraph>{notes.join(" ")}</Paragraph>}
        <Button href={`${head.origin}/app/order-management?find=%23${number}`}>
          Open the order
        </Button>
        <SmallPrint>
          To stop these, switch off E-mail me new orders, in Order Management.
        </SmallPrint>
      </>
    ),
  })
}
