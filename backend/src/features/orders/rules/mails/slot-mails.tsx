import type { ReactElement } from "react"
import { formatCutOff, formatSlot, type Slot } from "#contracts/delivery/slot"
import type { MailMessage } from "#contracts/mail/message"
import { MISSED_REASONS, type MissedReason } from "#contracts/orders/missed-delivery"
import { Button, composeMail, Paragraph } from "#features/mail"
import { whySlotIsFixed } from "../handover"
import { Delivery, Greeting, type OrderMailFacts } from "./order-parts"

export function MovingNote({ order }: OrderMailFacts): ReactElement | null {
  const { slot } = order.state
  if (!slot || whySlotIsFixed(order, "shopper", new Date())) return null
  return (
    <Paragraph>{`You can move this slot on your order's page until ${formatCutOff(slot)}.`}</Paragraph>
  )
}

export function slotMovedMail(facts: OrderMailFacts, slot: Slot): MailMessage {
  const { shop, order, link } = facts
  const moves = order.entries.flatMap(({ event }) => (event.kind === "slotMoved" ? event.slot : []))
  const before = moves.at(-2) ?? order.sale.delivery.slot
  return composeMail(facts, {
    subject: `Your ${shop.name} order ${order.number} has moved to ${formatSlot(slot)}`,
    title: "Your slot has moved",
    preview: "What you pay is the same.",
    body: (
      <>
        <Greeting order={order} />
        <Paragraph>
          Order <strong>{order.number}</strong> has a new time
          {before && `, in place of ${formatSlot(before)}`}. What you pay is the same.
        </Paragraph>
        <Button href={link}>View your order</Button>
        <Delivery {...facts} />
        <MovingNote {...facts} />
      </>
    ),
  })
}

/** The driver's own note is for staff, and is left out. */
export function notDeliveredMail(facts: OrderMailFacts, reason: MissedReason): MailMessage {
  const { shop, order, link } = facts
  const { told } = MISSED_REASONS[reason]
  return composeMail(facts, {
    subject: `We could not deliver your ${shop.name} order ${order.number}`,
    title: "We could not deliver your order",
    preview: `${told}.`,
    body: (
      <>
        <Greeting order={order} />
        <Paragraph>
          {told}, so order <strong>{order.number}</strong> is coming back to the shop. We will be in
          touch to agree a new time.
        </Paragraph>
        <MovingNote {...facts} />
        <Button href={link}>View your order</Button>
      </>
    ),
  })
}
