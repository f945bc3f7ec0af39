import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import type { MailMessage } from "#contracts/mail/message"
import { DAYS_TO_REPORT } from "#contracts/orders/problems"
import { Button, composeMail, Heading, Link, Paragraph } from "#features/mail"
import type { EventOf } from "../events"
import { contentsOf, hasGoodsToSend, sentParcels, unitsOf, unitsToSend } from "../goods"
import { owingPence } from "../money"
import { byId, type Parcel } from "../state"
import { AddingNote, AdditionsSent } from "./addition-parts"
import { ChangesSince, PickingNotes, type SentSubstitute, Substitutes } from "./change-parts"
import {
  attachmentOf,
  Delivery,
  Greeting,
  Lines,
  type OrderMailFacts,
  Summary,
  TrackingNumber,
  UnitList,
} from "./order-parts"
import { MovingNote } from "./slot-mails"

const LEAVING = {
  courier: {
    preview: "Your parcel has left us.",
    opening: "We have sent out goods for your order",
  },
  van: { preview: "Our van has set out.", opening: "Our van has set out with your order" },
  collection: {
    preview: "Bring your order number.",
    opening: "To collect your goods, give us your order number,",
  },
}

function whenItLeaves({ order }: OrderMailFacts): string {
  return order.sale.delivery.kind === "collection" ? "ready to collect" : "on its way"
}

export function confirmationMail(facts: OrderMailFacts): MailMessage {
  const { shop, origin, order, link, documents } = facts
  const { lines, breakdown } = order.sale
  const { dueDay } = order.state
  const invoice = documents.get(order.id)
  // The right to cancel is a consumer's.
  const isForTrade = dueDay !== null && order.head.contact.company !== ""
  const invoiceName = breakdown.untaxed === "unregistered" ? "invoice" : "VAT invoice"
  const message = composeMail(facts, {
    subject: `Your ${shop.name} order ${order.number} is confirmed`,
    title: "Thank you for your order",
    preview: `Total ${formatPence(breakdown.totalPence)}.`,
    body: (
      <>
        <Greeting order={order} />
        <Paragraph>
          We have your order <strong>{order.number}</strong>
          {hasGoodsToSend(order)
            ? `, and will e-mail you again when it is ${whenItLeaves(facts)}.`
            : "."}
        </Paragraph>
        <AddingNote {...facts} />
        {dueDay && owingPence(order) > 0 && (
          <Paragraph>{`It is on account: ${formatPence(owingPence(order))} is due by ${formatDate(dueDay, "prose")}. You can pay by card on the order's page.`}</Paragraph>
        )}
        <Button href={link}>View your order</Button>
        <Delivery {...facts} />
        <MovingNote {...facts} />
        <Heading>Your order</Heading>
        <Lines lines={lines} origin={origin} />
        <Summary breakdown={breakdown} total="Total" />
        <PickingNotes order={order} />
        {invoice && <Paragraph>{`Your ${invoiceName}, ${invoice.number}, is attached.`}</Paragraph>}
        {!isForTrade && (
          <>
            <Heading>If you change your mind</Heading>
            <Paragraph>
              By law you can cancel within 14 days of delivery, without giving a reason. This does
              not cover food that spoils quickly, or sealed goods that you have opened and that
              cannot be returned for hygiene reasons. See{" "}
              <Link href={`${origin}/returns`}>returns and refunds</Link> for how to cancel.
            </Paragraph>
          </>
        )}
      </>
    ),
  })
  return { ...message, attachments: invoice ? [attachmentOf(invoice)] : [] }
}

/** Those of the parcel, and of the additions that left in it. */
function substitutesIn({ order }: OrderMailFacts, parcel: Parcel): SentSubstitute[] {
  const isOneLoad = order.sale.delivery.kind === "van"
  const load = sentParcels(order).filter(
    (one) => one === parcel || (isOneLoad && one.stage === parcel.stage),
  )
  const own = load.flatMap(({ lines }) =>
    lines.map(({ lineId, units }) => ({ order, line: byId(order.state.lines, lineId), units })),
  )
  const added = order.additions
    .filter(({ id }) => load.some(({ additions }) => additions?.includes(id)))
    .flatMap((one) => one.state.lines.map((line) => ({ order: one, line, units: line.packed })))
  return [...own, ...added].filter(({ line, units }) => line.replaces && units > 0)
}

export function dispatchMail(facts: OrderMailFacts, parcel: Parcel): MailMessage {
  const { shop, order, link, estimate } = facts
  const { kind } = order.sale.delivery
  // Parcels that are on the van together are one delivery. So are those that a despatch file sent behind this one.
  const behind = sentParcels(order).slice(sentParcels(order).indexOf(parcel) + 1)
  const isApart = (other: Parcel): boolean =>
    kind === "van" ? other.stage !== parcel.stage : !(other.quiet && behind.includes(other))
  const isPart =
    hasGoodsToSend(order) || sentParcels(order).some((other) => other !== parcel && isApart(other))
  const your = !isPart ? "Your" : hasGoodsToSend(order) ? "Part of your" : "The rest of your"
  return composeMail(facts, {
    subject: `${your} ${shop.name} order ${order.number} is ${whenItLeaves(facts)}`,
    title: `${your} order is ${whenItLeaves(facts)}`,
    preview: LEAVING[kind].preview,
    body: (
      <>
        <Greeting order={order} />
        <Paragraph>
          {LEAVING[kind].opening} <strong>{order.number}</strong>.
        </Paragraph>
        <AdditionsSent {...facts} parcel={parcel} />
        {parcel.tracking.map((tracking, index) => (
          <TrackingNumber key={index} {...tracking} />
        ))}
        <Button href={link}>View your order</Button>
        <Substitutes sent={substitutesIn(facts, parcel)} />
        {isPart && <UnitList title="In this parcel" lines={contentsOf(order, parcel)} />}
        {hasGoodsToSend(order) && (
          <UnitList
            title="Still to come"
            lines={unitsOf(order, (line) => unitsToSend(order, line))}
          />
        )}
        <Delivery {...facts} estimate={kind === "courier" ? estimate : null} />
        <Paragraph>
          If anything is missing or not right,{" "}
          <Link href={link.replace("?", "/problem?")}>report it</Link> within {DAYS_TO_REPORT} days.
        </Paragraph>
      </>
    ),
  })
}

/** For a number that came after word that the parcel had left. */
export function trackingMail(facts: OrderMailFacts, { tracking }: EventOf<"tracked">): MailMessage {
  const { shop, order, link } = facts
  return composeMail(facts, {
    subject: `Tracking for your ${shop.name} order ${order.number}`,
    title: "Track your order",
    preview: "Follow it on its way to you.",
    body: (
      <>
        <Greeting order={order} />
        <Paragraph>
          Here is the latest tracking for your order <strong>{order.number}</strong>.
        </Paragraph>
        {tracking.map((entry, index) => (
          <TrackingNumber key={index} {...entry} />
        ))}
        <Button href={link}>View your order</Button>
      </>
    ),
  })
}

function moneyOnCancelling({ order }: OrderMailFacts): string {
  const { payment, cancelled, disputes } = order.state
  if (cancelled === "holdReleased")
    return "We are sorry: the hold on your card was released before we could take the payment. You have not been charged, and are welcome to order again."
  if (!payment) return "You have not been charged, and owe nothing."
  if (disputes.some(({ wasLost }) => wasLost)) return "Your bank has returned the payment to you."
  if (disputes.some(({ status }) => status === "open"))
    return "Your bank is dealing with the payment."
  const way =
    payment.method === "card" ? "goes back to the card you paid with" : "will be given back to you"
  return `What you paid ${way}. We confirm each refund in a separate e-mail.`
}

export function cancellationMail(facts: OrderMailFacts): MailMessage {
  const { shop, origin, order, link } = facts
  return composeMail(facts, {
    subject: `Your ${shop.name} order ${order.number} has been cancelled`,
    title: "Your order has been cancelled",
    preview: "Here is what was cancelled.",
    body: (
      <>
        <Greeting order={order} />
        <Paragraph>
          Order <strong>{order.number}</strong> has been cancelled
          {order.state.cancelled === "withFirst" &&
            `, with order ${order.first?.number} that it was added to`}
          . {moneyOnCancelling(facts)}
        </Paragraph>
        <Button href={link}>View your order</Button>
        <Heading>What was cancelled</Heading>
        <Lines lines={order.sale.lines} origin={origin} />
        <Summary breakdown={order.sale.breakdown} total="Total" />
        <ChangesSince order={order} />
      </>
    ),
  })
}

export function returnMail(
  facts: OrderMailFacts,
  event: EventOf<"returnAsked" | "returnReceived">,
): MailMessage {
  const { shop, origin, order, link } = facts
  const hasArrived = event.kind === "returnReceived"
  const title = hasArrived ? "We have your return" : "We have agreed your return"
  return composeMail(facts, {
    subject: `${title} for ${shop.name} order ${order.number}`,
    title,
    preview: "We confirm any refund in a separate e-mail.",
    body: (
      <>
        <Greeting order={order} />
        <Paragraph>
          {title} for order <strong>{order.number}</strong>. We confirm any refund in a separate
          e-mail.
        </Paragraph>
        <Button href={link}>View your order</Button>
        <UnitList
          title={hasArrived ? "What came back" : "What to send back"}
          lines={contentsOf(order, event)}
        />
        {!hasArrived && (
          <Paragraph>
            See <Link href={`${origin}/returns`}>returns and refunds</Link> for how to send it.
          </Paragraph>
        )}
      </>
    ),
  })
}
