import { z } from "zod"

export const mailAttachmentSchema = z.object({
  filename: z.string(),
  /** Text, not bytes. */
  content: z.string(),
  contentType: z.string(),
})
export type MailAttachment = z.output<typeof mailAttachmentSchema>

export const mailContentSchema = z.object({
  html: z.string(),
  text: z.string(),
  attachments: z.array(mailAttachmentSchema).optional(),
  headers: z.record(z.string(), z.string()).optional(),
})
export type MailContent = z.output<typeof mailContentSchema>
