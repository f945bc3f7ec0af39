import { z } from "zod"
import { pictureAddress } from "../common/picture-address"
import { line } from "../common/text"
import { VIDEO_TYPES, watchUrl } from "./video"
import { readYouTubeId } from "./youtube"

export const INVALID_VIDEO_URL = "Invalid YouTube URL"
const REQUIRED = "Title and YouTube URL are required"
const DURATION = "Enter minutes and seconds, such as 6:09"

function required(most: number): z.ZodType<string, string> {
  return z.string(REQUIRED).pipe(line(most)).refine(Boolean, REQUIRED)
}

export function tidyVideoUrl(typed: string): string {
  return watchUrl(readYouTubeId(typed) ?? "")
}

export const videoFormSchema = z.object({
  title: required(200),
  url: required(2000)
    .refine((typed) => !typed || readYouTubeId(typed), INVALID_VIDEO_URL)
    .transform(tidyVideoUrl),
  description: z
    .string()
    .max(5000, "Please use 5,000 characters or fewer")
    .transform((typed) => typed.toWellFormed().replaceAll("\0", "").trim())
    .default(""),
  picture: pictureAddress.default(""),
  chef: line(100).default(""),
  cuisine: line(50).default(""),
  type: z.enum(VIDEO_TYPES).catch("Recipe"),
  duration: line(20, DURATION)
    .refine((typed) => /^((\d{1,2}:[0-5]\d|\d{1,4}):[0-5]\d)?$/.test(typed), DURATION)
    .default(""),
  featured: z.boolean().default(false),
})

export type VideoForm = z.output<typeof videoFormSchema>

export interface VideoRow extends VideoForm {
  id: string
  views: number
}
