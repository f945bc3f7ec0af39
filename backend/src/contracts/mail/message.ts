import type { MailAttachment, MailContent } from "./content"

export interface MailMessage extends MailContent {
  subject: string
  /** Holds a link that only its recipient may use. Over SMTP, staff never see it and it is cleared once sent. */
  secret?: boolean
}

/** `kept` is a message in the local inbox, which is where mail ends when no SMTP server is set. */
export const MAIL_STATUSES = ["waiting", "sent", "kept", "failed"] as const
export type MailStatus = (typeof MAIL_STATUSES)[number]

export const MAIL_RETRY_DAYS = 3
export const MAIL_CONTENT_DAYS = 90

export interface MailRow {
  id: string
  to: string
  subject: string
  status: MailStatus
  queuedAt: string
  sentAt: string | null
  nextAttemptAt: string | null
  attempts: number
  lastError: string | null
}

export interface MailView extends MailRow {
  /** Why `html` and `text` are null, when they are. */
  withheld: "secret" | "cleared" | null
  html: string | null
  text: string | null
  attachments: MailAttachment[]
  canRetry: boolean
}

export interface MailTransportView {
  /** Null while mail is only kept in the local inbox. */
  smtpHost: string | null
  from: string
}

/** The demo's customers are here. Their e-mails are written and kept, and never given to a mail server. */
export const DEMO_MAIL_DOMAIN = "demo.example.com"
