import { z } from "zod"
import { line, paragraphs } from "../common/text"
import { INVALID_VIDEO_URL, tidyVideoUrl, videoFormSchema } from "../videos/video-form"
import { readYouTubeId } from "../videos/youtube"
import { MAX_CHAT_LENGTH, MAX_PROPOSAL_LENGTH, MAX_SESSION_TITLE_LENGTH } from "./session"

const LENGTH = "Enter a length from 5 to 720 minutes"

function required(most: number, message: string): z.ZodType<string, string> {
  return z.string(message).pipe(line(most)).refine(Boolean, message)
}

export const sessionFormSchema = z.object({
  title: required(MAX_SESSION_TITLE_LENGTH, "Enter a title"),
  host: required(100, "Enter the host's name"),
  description: videoFormSchema.shape.description,
  url: required(2000, "Enter the YouTube Live link")
    .refine(readYouTubeId, INVALID_VIDEO_URL)
    .transform(tidyVideoUrl),
  recipe: line(200).default(""),
  /** On a London clock. */
  day: z.iso.date("Enter a date").refine((day) => day.startsWith("2"), "Check the year"),
  time: z.iso.time({ precision: -1, error: "Enter a time, such as 18:30" }),
  minutes: z.coerce.number<string>(LENGTH).int(LENGTH).min(5, LENGTH).max(720, LENGTH),
})

export type SessionForm = z.output<typeof sessionFormSchema>

export const chatMessageSchema = z.object({ text: required(MAX_CHAT_LENGTH, "Type a message") })

export const chatQuerySchema = z.object({
  after: z.coerce.number().pipe(z.int32().min(0)).optional().catch(undefined),
})

export const proposalSchema = z.object({
  title: required(MAX_SESSION_TITLE_LENGTH, "Tell us what you would cook"),
  details: paragraphs("A proposal", MAX_PROPOSAL_LENGTH),
})
