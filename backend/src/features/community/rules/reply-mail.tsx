import type { MailMessage } from "#contracts/mail/message"
import {
  Button,
  composeMail,
  type Letterhead,
  Link,
  Notice,
  SmallPrint,
  unsubscribeHeaders,
} from "#features/mail"

interface Reply {
  title: string
  author: string
  excerpt: string
  link: string
  unsubscribe: string
}

export function replyMail(
  head: Letterhead,
  { title, author, excerpt, link, unsubscribe }: Reply,
): MailMessage {
  const mail = composeMail(head, {
    subject: `New reply: ${title}`,
    title,
    preview: `${author} replied.`,
    body: (
      <>
        <Notice title={`${author} replied`}>{excerpt}</Notice>
        <Button href={link}>Read the reply</Button>
        <SmallPrint>
          You asked to hear about replies to this discussion.{" "}
          <Link href={unsubscribe}>Unsubscribe</Link>
        </SmallPrint>
      </>
    ),
  })
  return { ...mail, headers: unsubscribeHeaders(unsubscribe) }
}
