import { z } from "zod"
import { line, paragraphs } from "../common/text"
import { dayOrNone, typedMarkSchema } from "../stock/inputs"
import { MAX_NOTICE_LENGTH } from "./recall"

const MAX_BATCHES = 200

const notice = paragraphs("The notice", MAX_NOTICE_LENGTH).refine(
  Boolean,
  "Say what is wrong, and what buyers should do",
)

export const recallSchema = z
  .object({
    productId: line(100).refine(Boolean, "Choose a product"),
    packIds: z.array(line(100)).min(1, "Choose at least one size").max(250),
    by: z.enum(["batches", "dates", "sold"], "Choose what is recalled"),
    batches: z
      .array(
        typedMarkSchema.refine(({ code, day }) => code || day, "A batch needs a code or a date"),
      )
      .max(MAX_BATCHES, `A recall can name ${MAX_BATCHES} batches at most`)
      .default([]),
    from: dayOrNone,
    to: dayOrNone,
    /** Orders before this whose batch is unknown are left out. */
    since: dayOrNone,
    notice,
  })
  .refine(({ by, batches }) => by !== "batches" || batches.length > 0, {
    path: ["batches"],
    message: "Choose or type at least one batch",
  })
  .refine(({ by, from, to }) => by === "batches" || !from || !to || from <= to, {
    path: ["to"],
    message: "The last day cannot be before the first",
  })

export const noticeSchema = z.object({ notice })

export const tellingSchema = z.object({ refund: z.boolean().default(false) })
