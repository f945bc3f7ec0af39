import type { VatDocument } from "#contracts/books/vat-document"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import type { DayRange } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import type { MailAttachment } from "#contracts/mail/content"
import type { MailMessage } from "#contracts/mail/message"
import { documentName, type Tracking } from "#contracts/orders/order"
import { renderDocument } from "#features/books"
import { Opening } from "#features/checkout"
import { Button, composeMail, Heading, type Letterhead, Link, Paragraph } from "#features/mail"
import { Delivery, Lines, Summary, TrackingNumber } from "./order-parts"

export interface OrderMailFacts extends Letterhead {
  orderNumber: string
  /** The signed address of the order's page. */
  link: string
  snapshot: OrderSnapshot
  estimate: DayRange | null
  invoice: VatDocument | null
}

function attachmentOf(document: VatDocument): MailAttachment {
  const name = `${documentName(document.kind, document.breakdown.untaxed)} ${document.number}`
  return {
    filename: `${name.replace(/\W+/g, "-")}.html`,
    content: renderDocument(document),
    contentType: "text/html; charset=utf-8",
  }
}

function whenItLeaves({ delivery }: OrderSnapshot): string {
  return delivery.collection ? "ready to collect" : "on its way"
}

export function confirmationMail(facts: OrderMailFacts): MailMessage {
  const { shop, origin, orderNumber, link, snapshot, estimate, invoice } = facts
  const invoiceName = snapshot.breakdown.untaxed === "unregistered" ? "invoice" : "VAT invoice"
  const message = composeMail(facts, {
    subject: `Your ${shop.name} order ${orderNumber} is confirmed`,
    title: "Thank you for your order",
    preview: `Total ${formatPence(snapshot.breakdown.totalPence)}. We will e-mail you when it is ${whenItLeaves(snapshot)}.`,
    body: (
      <>
        <Opening {...snapshot} />
        <Paragraph>
          We have your order <strong>{orderNumber}</strong>, and will e-mail you again when it is{" "}
          {whenItLeaves(snapshot)}.
        </Paragraph>
        <Button href={link}>View your order</Button>
        <Delivery shop={shop} snapshot={snapshot} estimate={estimate} />
        <Heading>Your order</Heading>
        <Lines lines={snapshot.lines} origin={origin} />
        <Summary breakdown={snapshot.breakdown} total="Total" />
        {invoice && <Paragraph>{`Your ${invoiceName}, ${invoice.number}, is attached.`}</Paragraph>}
        <Heading>If you change your mind</Heading>
        <Paragraph>
          By law you can cancel within 14 days of delivery, without giving a reason. This does not
          cover food that spoils quickly, or sealed goods that you have opened and that cannot be
          returned for hygiene reasons. See{" "}
          <Link href={`${origin}/returns`}>returns and refunds</Link> for how to cancel.
        </Paragraph>
      </>
    ),
  })
  return { ...message, attachments: invoice ? [attachmentOf(invoice)] : [] }
}

export function dispatchMail(facts: OrderMailFacts, tracking: Tracking[]): MailMessage {
  const { shop, orderNumber, link, snapshot, estimate } = facts
  const { collection } = snapshot.delivery
  return composeMail(facts, {
    subject: `Your ${shop.name} order ${orderNumber} is ${whenItLeaves(snapshot)}`,
    title: `Your order is ${whenItLeaves(snapshot)}`,
    preview: collection ? "Bring your order number." : "Your parcel has left us.",
    body: (
      <>
        <Opening {...snapshot} />
        <Paragraph>
          {collection
            ? "To collect your goods, give us your order number,"
            : "We have sent out a parcel for your order"}{" "}
          <strong>{orderNumber}</strong>.
        </Paragraph>
        {tracking.map((parcel, index) => (
          <TrackingNumber key={index} {...parcel} />
        ))}
        <Button href={link}>View your order</Button>
        <Delivery shop={shop} snapshot={snapshot} estimate={collection ? null : estimate} />
      </>
    ),
  })
}

export function cancellationMail(facts: OrderMailFacts): MailMessage {
  const { shop, origin, orderNumber, link, snapshot } = facts

  return composeMail(facts, {
    subject: `Your ${shop.name} order ${orderNumber} has been cancelled`,
    title: "Your order has been cancelled",
    preview: "Here is what was cancelled.",
    body: (
      <>
        <Opening {...snapshot} />
        <Paragraph>
          Order <strong>{orderNumber}</strong> has been cancelled.
          {snapshot.breakdown.totalPence > 0 &&
            " What you paid goes back to the card you paid with. We confirm each refund in a separate e-mail."}
        </Paragraph>
        <Button href={link}>View your order</Button>
        <Heading>What was cancelled</Heading>
        <Lines lines={snapshot.lines} origin={origin} />
        <Summary breakdown={snapshot.breakdown} total="Total" />
      </>
    ),
  })
}

export function refundMail(facts: OrderMailFacts, creditNote: VatDocument): MailMessage {
  const { shop, orderNumber, link, snapshot } = facts
  const amount = formatPence(creditNote.breakdown.totalPence)
  const message = composeMail(facts, {
    subject: `Your ${amount} refund for ${shop.name} order ${orderNumber}`,
    title: `We have refunded ${amount}`,
    preview: "It goes back to the card you paid with.",
    body: (
      <>
        <Opening {...snapshot} />
        <Paragraph>
          We have refunded <strong>{amount}</strong> on order <strong>{orderNumber}</strong>, to the
          card you paid with. Your bank may take a few working days to show it.
        </Paragraph>
        <Button href={link}>View your order</Button>
        <Heading>Your refund</Heading>
        {creditNote.lines.map(({ name, quantity }) => (
          <Paragraph
            key={name}
          >{`We are sorry that we could not supply ${quantity} × ${name}.`}</Paragraph>
        ))}
        <Summary breakdown={creditNote.breakdown} total="Total refunded" />
        <Paragraph>Your credit note, {creditNote.number}, is attached.</Paragraph>
      </>
    ),
  })
  return { ...message, attachments: [attachmentOf(creditNote)] }
}
