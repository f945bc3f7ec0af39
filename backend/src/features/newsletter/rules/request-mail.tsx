import type { MailMessage } from "#contracts/mail/message"
import {
  Button,
  composeMail,
  type Letterhead,
  Link,
  Paragraph,
  SmallPrint,
  unsubscribeHeaders,
} from "#features/mail"

interface Request {
  confirm: string
  life: string
  unsubscribe: string
  /** The address is on the list already, and has nothing to confirm. */
  subscribed: boolean
}

export function newsletterRequestMail(
  head: Letterhead,
  { confirm, life, unsubscribe, subscribed }: Request,
): MailMessage {
  const { name } = head.shop
  const mail = composeMail(head, {
    subject: subscribed
      ? `You already get the ${name} newsletter`
      : `Confirm your subscription to the ${name} newsletter`,
    title: subscribed ? "You are already subscribed" : "Would you like our newsletter?",
    preview: "Somebody entered this address in our newsletter box.",
    body: (
      <>
        <Paragraph>
          Somebody asked for our offers and news to be sent to this address.{" "}
          {subscribed ? "It is on the list, so you need do nothing." : "Please confirm it was you."}
        </Paragraph>
        {!subscribed && (
          <>
            <Button href={confirm}>Confirm my subscription</Button>
            <SmallPrint>
              The link works for {life}. If it was not you, you need do nothing.
            </SmallPrint>
          </>
        )}
        <SmallPrint>
          You can <Link href={unsubscribe}>unsubscribe</Link> at any time.
        </SmallPrint>
      </>
    ),
  })
  return { ...mail, headers: unsubscribeHeaders(unsubscribe), secret: true }
}
