import { formatDate } from "#contracts/common/dates"
import type { MailMessage } from "#contracts/mail/message"
import { type Role, ROLES } from "#contracts/staff/roles"
import { Button, composeMail, type Letterhead, Paragraph, SmallPrint } from "#features/mail"

export function inviteMail(
  head: Letterhead,
  link: string,
  expiresAt: Date,
  role: Role | null,
): MailMessage {
  const mail = composeMail(head, {
    subject: `You are invited to help run ${head.shop.name}`,
    title: `Join the staff of ${head.shop.name}`,
    preview: "Choose a password to open the dashboard.",
    body: (
      <>
        <Paragraph>
          You have been invited to the shop&apos;s dashboard
          {role && `, with the ${ROLES[role].label} role`}. Give your name and choose a password to
          begin.
        </Paragraph>
        <Button href={link}>Accept the invitation</Button>
        <SmallPrint>
          The link works once, and runs out on {formatDate(expiresAt.toISOString(), "prose")}. If
          you were not expecting it, you need do nothing.
        </SmallPrint>
      </>
    ),
  })
  return { ...mail, secret: true }
}

export function staffResetMail(head: Letterhead, link: string): MailMessage {
  const mail = composeMail(head, {
    subject: `Reset your ${head.shop.name} staff password`,
    title: "Choose a new staff password",
    preview: "This link works for 15 minutes.",
    body: (
      <>
        <Paragraph>Somebody asked to reset the dashboard password for this address.</Paragraph>
        <Button href={link}>Reset my password</Button>
        <SmallPrint>
          The link works once, for 15 minutes. If it was not you, your password stays as it is.
        </SmallPrint>
      </>
    ),
  })
  return { ...mail, secret: true }
}
