import { z } from "zod"
import { paragraphs } from "../common/text"
import { REMOVAL_GROUND_NAMES } from "./policy"
import { MAX_REMOVAL_REASON_LENGTH, MAX_REVIEW_LENGTH, MAX_STARS } from "./review"

const STARS = `Please choose from 1 to ${MAX_STARS} stars`

export const reviewSchema = z.object({
  stars: z.int(STARS).min(1, STARS).max(MAX_STARS, STARS),
  text: paragraphs("A review", MAX_REVIEW_LENGTH),
})

export const removalSchema = z.object({
  ground: z.enum(REMOVAL_GROUND_NAMES, "Please choose the rule that this review breaks"),
  reason: paragraphs("A reason", MAX_REMOVAL_REASON_LENGTH).refine(
    Boolean,
    "Please give a reason, which the review's author will see",
  ),
})
