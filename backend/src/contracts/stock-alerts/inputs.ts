import { z } from "zod"
import { emailSchema } from "../accounts/inputs"
import { line } from "../common/text"

export const alertPackSchema = z.object({ packId: line(100) })

/** A member gives no address: theirs is used. */
export const alertRequestSchema = alertPackSchema.extend({ email: emailSchema.optional() })
