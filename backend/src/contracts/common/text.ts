import { z } from "zod"

function limited(most: number, message: string | undefined): z.ZodString {
  return z
    .string()
    .max(most, message ?? `Please use ${most.toLocaleString("en-GB")} characters or fewer`)
}

/** One line of typed text, without what PostgreSQL or a mail header cannot hold. */
export function line(most: number, message?: string): z.ZodType<string, string> {
  return limited(most, message).transform((typed) =>
    typed
      .toWellFormed()
      .replace(/\p{Cc}+/gu, " ")
      .trim(),
  )
}

/** Tidied before it is measured, because a browser sends each line break as two characters. */
export function paragraphs(subject: string, limit: number): z.ZodType<string> {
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
