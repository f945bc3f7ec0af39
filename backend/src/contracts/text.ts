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
