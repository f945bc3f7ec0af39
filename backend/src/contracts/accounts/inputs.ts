import { z } from "zod"
import { checkoutDraftSchema } from "../cart/inputs"
import { FIELD_LIMITS, isEmailAddress } from "../checkout/details"
import { line } from "../common/text"
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./account"

const EMAIL_RULE = "Please enter a valid email address"

export const emailSchema = z
  .string(EMAIL_RULE)
  .max(2 * FIELD_LIMITS.email, EMAIL_RULE)
  .transform((typed) =>
    typed
      .normalize("NFKC")
      .replace(/[\s\p{Cf}]/gu, "")
      .toLowerCase(),
  )
  .refine((email) => email.length <= FIELD_LIMITS.email && isEmailAddress(email), EMAIL_RULE)

const typedPassword = z
  .string("Please enter your password")
  .max(MAX_PASSWORD_LENGTH, `Please use ${MAX_PASSWORD_LENGTH} characters or fewer`)
const newPassword = typedPassword.min(
  MIN_PASSWORD_LENGTH,
  `Please use a password of ${MIN_PASSWORD_LENGTH} characters or more`,
)
const name = line(MAX_NAME_LENGTH).refine(Boolean, "Please enter your full name")
const token = z.string().max(200)

export const signInSchema = z.object({
  email: emailSchema,
  password: typedPassword.min(1, "Please enter your password"),
})
export const registerSchema = z.object({ name, email: emailSchema, password: newPassword })
export const addressOnlySchema = z.object({ email: emailSchema })
export const tokenSchema = z.object({ token })
export const joinSchema = z.object({ token, browserKey: token })
export const resetSchema = z.object({ token, password: newPassword })
export const profileSchema = z.object({ name, phone: line(FIELD_LIMITS.phone).default("") })
export const confirmationSchema = z.object({ currentPassword: typedPassword.default("") })
export const passwordSchema = confirmationSchema.extend({ password: newPassword })
export const addressSchema = checkoutDraftSchema.omit({
  email: true,
  dateOfBirth: true,
  note: true,
  romanName: true,
})
export const favouriteSchema = z.object({ productId: line(100), wanted: z.boolean() })

const MESSAGE = "Its reply could not be read. Please try again."
const printable = z.string(MESSAGE).regex(/^[ -~]{1,4096}$/, MESSAGE)
export const socialReturnSchema = z.object({
  code: printable,
  state: printable,
  browserKey: printable.optional(),
})
