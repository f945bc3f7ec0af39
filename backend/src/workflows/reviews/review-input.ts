import { z } from "zod"
import { MAX_REMOVAL_REASON_LENGTH, MAX_REVIEW_LENGTH, MAX_STARS } from "../../contracts/reviews"

/** Tidied before it is measured, because a browser sends each line break as two characters. */
function paragraphs(subject: string, limit: number): z.ZodType<string> {
  const tooLong = `${subject} can be ${limit.toLocaleString("en-GB")} characters at most`
  return z
    .string(`${subject} must be text`)
    .default("")
    .transform((typed) =>
      typed
        .toWellFormed()
        .replace(/\r\n?/g, "\n")
        .replace(/[^\P{Cc}\n]/gu, " ")
        .replace(/\n\s*\n/g, "\n\n")
        .trim(),
    )
    .refine((text) => [...text].length <= limit, tooLong)
}

const STARS = `Please choose from 1 to ${MAX_STARS} stars`

export const reviewSchema = z.object({
  stars: z.int(STARS).min(1, STARS).max(MAX_STARS, STARS),
  text: paragraphs("A review", MAX_REVIEW_LENGTH),
})

export const removalSchema = z.object({
  reason: paragraphs("A reason", MAX_REMOVAL_REASON_LENGTH).refine(
    Boolean,
    "Please give a reason, which the review's author will see",
  ),
})
