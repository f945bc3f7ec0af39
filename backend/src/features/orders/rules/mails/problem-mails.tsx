import type { MailMessage } from "#contracts/mail/message"
import { describePoints } from "#contracts/orders/order"
import { Button, composeMail, Link, Notice, Paragraph } from "#features/mail"
import { goodsOf } from "../changes"
import type { Order } from "../order"
import type { Problem } from "../state"
import { Greeting, type OrderMailFacts } from "./order-parts"

const TOLD = {
  missing: (goods: string) => `You told us that ${goods} did not arrive.`,
  damaged: (goods: string) => `You told us that ${goods} arrived damaged.`,
  poor: (goods: string) => `You told us that ${goods} was of poor quality or out of date.`,
  wrong: (goods: string) => `You told us that something else came in place of ${goods}.`,
  turnedDown: (goods: string) => `You turned down the substitute, ${goods}.`,
}

export function describeProblem(order: Order, { reason, lineId, units }: Problem): string {
  return TOLD[reason](goodsOf(order, lineId, units))
}

/** For a report that was declined, or that cost no money to put right. Any other is answered by its refund's e-mail. */
export function answerMail(facts: OrderMailFacts, problem: Problem): MailMessage {
  const { shop, origin, order, link } = facts
  const points = order.state.credits.find(({ creditId }) => creditId === problem.id)?.points
  const reply = order.remarks[problem.id]?.reply
  const accepted = points
    ? `We are sorry, and have given back ${describePoints(points)}.`
    : "We are sorry. It cost you nothing, so there is nothing to refund."
  const outcome =
    problem.status === "declined" ? "We have looked into it, and are not refunding it." : accepted
  return composeMail(facts, {
    subject: `Our answer about ${shop.name} order ${order.number}`,
    title: "About your report",
    preview: outcome,
    body: (
      <>
        <Greeting order={order} />
        <Paragraph>{`${describeProblem(order, problem)} ${outcome}`}</Paragraph>
        {reply && (
          <>
            <Notice title="Our reply">
              <span style={{ whiteSpace: "pre-line" }}>{reply}</span>
            </Notice>
            <Paragraph>
              If you disagree, please <Link href={`${origin}/contact`}>contact us</Link>. Your legal
              rights are not affected.
            </Paragraph>
          </>
        )}
        <Button href={link}>View your order</Button>
      </>
    ),
  })
}
