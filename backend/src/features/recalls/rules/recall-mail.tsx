import type { MailMessage } from "#contracts/mail/message"
import type { RecallNotice } from "#contracts/stock/recall-scope"
import { composeMail, type Letterhead, Link, Paragraph } from "#features/mail"

export interface RecalledOrder {
  number: string
  link: string
  outcome: "sure" | "maybe" | "unsent"
}

const OUTCOMES = {
  sure: "included it.",
  maybe: "may have included it. We cannot tell which batch you had, so please check the pack.",
  unsent: "had not left the shop, and the recalled goods will not be sent.",
}

export function recallMail(
  head: Letterhead,
  { name, affected, notice }: RecallNotice,
  orders: RecalledOrder[],
  refunding: boolean,
): MailMessage {
  const wasSent = orders.some(({ outcome }) => outcome !== "unsent")
  return composeMail(head, {
    subject: `Product recall: ${name}`,
    title: "Product recall",
    preview: wasSent
      ? "Please check what you have at home."
      : "We have stopped it from being sent.",
    body: (
      <>
        <Paragraph>
          We are recalling <strong>{name}</strong>. {affected}.
        </Paragraph>
        {notice.split(/\n+/).map((text, index) => (
          <Paragraph key={index}>{text}</Paragraph>
        ))}
        {orders.map(({ number, link, outcome }) => (
          <Paragraph key={number}>
            Your <Link href={link}>order {number}</Link> {OUTCOMES[outcome]}
          </Paragraph>
        ))}
        {refunding && wasSent && (
          <Paragraph>
            We are refunding whatever you paid for it that has not been refunded already. The credit
            note follows in another e-mail.
          </Paragraph>
        )}
      </>
    ),
  })
}
