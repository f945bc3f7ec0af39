import type { ReactElement } from "react"
import type { VatDocument } from "#contracts/books/vat-document"
import { fullName } from "#contracts/catalogue/naming"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { formatSlot } from "#contracts/delivery/slot"
import type { MailMessage } from "#contracts/mail/message"
import { describePoints, describeUnits } from "#contracts/orders/order"
import { Button, composeMail, Heading, Paragraph } from "#features/mail"
import { contentsOf } from "../goods"
import { moneyOf, owingPence } from "../money"
import type { Credit, Refund } from "../state"
import { ChangesSince } from "./change-parts"
import { attachmentOf, Greeting, Lines, type OrderMailFacts, Summary } from "./order-parts"
import { describeProblem } from "./problem-mails"

interface News {
  subject: string
  title: string
  text: string
}

/** A credit, and the note that was issued for it. */
export interface Credited {
  credit: Credit
  note: VatDocument
}

function CreditDetails({ credit, note }: Credited): ReactElement {
  const describe = (line: VatDocument["lines"][number]): string => {
    if (credit.reason === "missing")
      return `We are sorry that we could not supply ${describeUnits(line)}.`
    return `${line.quantity ? describeUnits(line) : `Off the price of ${fullName(line)}`}: ${formatPence(line.totalPence)}`
  }
  return (
    <>
      <Heading>What it is for</Heading>
      {note.lines.map((line, index) => (
        <Paragraph key={index}>{describe(line)}</Paragraph>
      ))}
      <Summary breakdown={note.breakdown} total="Total credited" />
      {credit.points > 0 && (
        <Paragraph>We have also given back {describePoints(credit.points)}.</Paragraph>
      )}
      <Paragraph>Your credit note, {note.number}, is attached.</Paragraph>
    </>
  )
}

function newsMail(
  facts: OrderMailFacts,
  { subject, title, text }: News,
  credited?: Credited,
): MailMessage {
  const problem = facts.order.state.problems.find(({ id }) => id === credited?.credit.creditId)
  const message = composeMail(facts, {
    subject,
    title,
    preview: text,
    body: (
      <>
        <Greeting order={facts.order} />
        {problem && <Paragraph>{describeProblem(facts.order, problem)}</Paragraph>}
        <Paragraph>{text}</Paragraph>
        <Button href={facts.link}>View your order</Button>
        {credited && <CreditDetails {...credited} />}
      </>
    ),
  })
  return { ...message, attachments: credited ? [attachmentOf(credited.note)] : [] }
}

/** Says only what has really happened. */
export function refundNews(
  { shop, order }: OrderMailFacts,
  { pence, byHand }: Refund,
  status: Refund["reports"][number],
): News {
  const amount = formatPence(pence)
  const subject = `Your ${amount} refund for ${shop.name} order ${order.number}`
  const way = byHand
    ? "."
    : ", to the card you paid with. Your bank may take a few working days to show it."
  const news: Record<typeof status, News> = {
    paid: {
      subject,
      title: `We have refunded ${amount}`,
      text: `We have refunded ${amount} on order ${order.number}${way}`,
    },
    pending: {
      subject: `${subject} is pending`,
      title: `Your refund of ${amount} is pending`,
      text: `We have asked for ${amount} to go back to your card for order ${order.number}. It has not been paid yet, and we will e-mail you when it is.`,
    },
    failed: {
      subject: `${subject} did not go through`,
      title: "Your refund did not go through",
      text: `We are sorry: ${amount} for order ${order.number} could not be paid back to your card. We still owe it to you, and will try again or contact you.`,
    },
  }
  return news[status]
}

export function refundMail(
  facts: OrderMailFacts,
  refund: Refund,
  status: Refund["reports"][number],
  credited?: Credited,
): MailMessage {
  return newsMail(facts, refundNews(facts, refund, status), credited)
}

/** What comes of a credit that no refund came with. */
export function describeCredit({ order }: OrderMailFacts, pence: number, byBank = false): string {
  const { owingPence: owing, debtPence, refundingPence } = moneyOf(order)
  const unpaid = owing > 0 ? `You now owe ${formatPence(owing)}.` : "There is nothing left to pay."
  const paid = byBank
    ? "Your bank has returned the money to you."
    : debtPence + refundingPence > 0
      ? "We will confirm your repayment in a separate e-mail."
      : ""
  return `We have taken ${formatPence(pence)} off order ${order.number}. ${order.state.payment ? paid : unpaid}`.trim()
}

export function creditMail(facts: OrderMailFacts, credited: Credited): MailMessage {
  const [{ shop, order }, { pence, reason }] = [facts, credited.credit]
  const amount = formatPence(pence)
  const news = {
    subject: `Your ${amount} credit note for ${shop.name} order ${order.number}`,
    title: `We have credited ${amount}`,
    text: describeCredit(facts, pence, reason === "chargeback"),
  }
  return newsMail(facts, news, credited)
}

/** For goods that cost no money, and so have no credit note: they were free, or points paid for them. */
export function moneylessCreditMail(facts: OrderMailFacts, credit: Credit): MailMessage {
  const { shop, order } = facts
  const goods = contentsOf(order, credit).map(describeUnits).join("; ")
  const cause =
    credit.reason === "missing"
      ? `We are sorry that we could not supply ${goods}.`
      : `This is for ${goods}.`
  if (credit.points === 0)
    return newsMail(facts, {
      subject: `Something is missing from ${shop.name} order ${order.number}`,
      title: "Sorry, we could not supply everything",
      text: `${cause} There is nothing to refund for this.`,
    })
  const points = describePoints(credit.points)
  return newsMail(facts, {
    subject: `Your ${points} back for ${shop.name} order ${order.number}`,
    title: `We have given back ${points}`,
    text: `We have given back ${points} spent on order ${order.number}. ${cause}`,
  })
}

export function receiptMail(facts: OrderMailFacts, pence: number): MailMessage {
  const { shop, order } = facts
  return newsMail(facts, {
    subject: `We have your payment for ${shop.name} order ${order.number}`,
    title: "Thank you for your payment",
    text: `We have received ${formatPence(pence)} for order ${order.number}. There is nothing more to pay.`,
  })
}

export function paymentLinkMail(facts: OrderMailFacts): MailMessage {
  const { shop, origin, order, link } = facts
  const amount = formatPence(owingPence(order))
  const { dueDay, slot } = order.state
  const booked = slot ? ` It is booked for ${formatSlot(slot)}, so please pay before then.` : ""
  const terms = dueDay
    ? `It is due by ${formatDate(dueDay, "prose")}.`
    : `We will get it ready as soon as it is paid.${booked}`
  return composeMail(facts, {
    subject: `Please pay ${amount} for ${shop.name} order ${order.number}`,
    title: "Your order is ready to pay for",
    preview: terms,
    body: (
      <>
        <Greeting order={order} />
        <Paragraph>
          There is <strong>{amount}</strong> to pay on order <strong>{order.number}</strong>.{" "}
          {terms}
        </Paragraph>
        <Button href={link}>{`Pay ${amount}`}</Button>
        <Heading>Your order</Heading>
        <Lines lines={order.sale.lines} origin={origin} />
        <Summary breakdown={order.sale.breakdown} total="Total" />
        <ChangesSince order={order} />
      </>
    ),
  })
}

/** For a lost dispute that only met what the shop owed already, and so has no credit note. */
export function chargebackMail(facts: OrderMailFacts, pence: number): MailMessage {
  const { shop, order } = facts
  return newsMail(facts, {
    subject: `Your bank has returned your payment for ${shop.name} order ${order.number}`,
    title: `Your bank has returned ${formatPence(pence)}`,
    text: `Your bank has returned ${formatPence(pence)} for order ${order.number}, so no separate refund will follow.`,
  })
}
