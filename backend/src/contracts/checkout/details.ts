import type { DeliveryKind } from "../delivery/plan"
import { countryAt, normalisePostcode, POSTCODE_MESSAGE } from "../delivery/postcode"

export const FIELD_LIMITS = {
  email: 254,
  firstName: 100,
  lastName: 100,
  company: 100,
  address: 200,
  address2: 200,
  city: 100,
  postcode: 20,
  phone: 30,
  dateOfBirth: 20,
  /** For whoever delivers it. */
  note: 200,
  /** For a courier's label, when the name is in another script. */
  romanName: 100,
} as const

export type DetailField = keyof typeof FIELD_LIMITS
export type CheckoutDetails = Record<DetailField, string>
const DETAIL_FIELDS = Object.keys(FIELD_LIMITS) as DetailField[]

export function eachDetail<Value>(
  valueOf: (field: DetailField) => Value,
): Record<DetailField, Value> {
  const entries = DETAIL_FIELDS.map((field) => [field, valueOf(field)])
  return Object.fromEntries(entries) as Record<DetailField, Value>
}

export type FieldErrors = Partial<Record<DetailField, string>>

export interface DetailProblems {
  title: string
  message: string
  fields: FieldErrors
}

// What a browser's e-mail box accepts, with a dot in the domain.
const EMAIL = /^[\w.!#$%&'*+/=?^`{|}~-]+@(?!-)[a-z\d-]{1,63}(\.(?!-)[a-z\d-]{1,63})+$/i

export function isEmailAddress(text: string): boolean {
  return EMAIL.test(text)
}

export function addressErrors(details: AddressDetails): FieldErrors {
  const fields: FieldErrors = {}
  if (!details.firstName) fields.firstName = "Please enter your first name"
  if (!details.lastName) fields.lastName = "Please enter your last name"
  if (!details.address) fields.address = "Please enter a delivery address"
  if (!details.city) fields.city = "Please enter a town or city"
  if (!normalisePostcode(details.postcode)) fields.postcode = POSTCODE_MESSAGE
  return fields
}

/** Couriers' labels take no other script. */
export function isRoman(text: string): boolean {
  return !/[^\P{L}\p{Script=Latin}\p{Script=Common}]/u.test(text)
}

export function needsRomanName(details: Pick<CheckoutDetails, "firstName" | "lastName">): boolean {
  return !isRoman(details.firstName + details.lastName)
}

const ROMAN_NAME_MESSAGE = "Please give the name in Roman letters too, for the courier's label"

/** What this kind of delivery asks for besides an address. */
function handoverErrors(details: CheckoutDetails, kind: DeliveryKind): FieldErrors {
  const fields: FieldErrors = {}
  const digits = details.phone.normalize("NFKC").replace(/\D/g, "").length
  if (details.phone ? digits < 7 : kind === "van")
    fields.phone = details.phone
      ? "Please enter a valid phone number"
      : "Please enter a phone number, for our driver"
  const isLabelled = /\p{L}/u.test(details.romanName) && isRoman(details.romanName)
  if (kind === "courier" && needsRomanName(details) && !isLabelled)
    fields.romanName = ROMAN_NAME_MESSAGE
  return fields
}

/** Every fault of the form by field, headed by the first, or null when it is complete. */
export function checkDetails(
  details: CheckoutDetails,
  needsEmail = true,
  kind?: DeliveryKind,
): DetailProblems | null {
  const fields = { ...addressErrors(details), ...(kind && handoverErrors(details, kind)) }
  if ((needsEmail || details.email) && !isEmailAddress(details.email))
    fields.email = "Please enter a valid email address"

  if (needsEmail && !details.email) {
    const message = "Please provide an email address to continue."
    return { title: "Email Required", message, fields }
  }
  if (fields.email) return { title: "Invalid Email", message: fields.email, fields }
  if (fields.postcode) return { title: "Invalid Postcode", message: `${POSTCODE_MESSAGE}.`, fields }
  if (Object.keys(fields).length === 0) return null
  const handover =
    Object.keys(addressErrors(details)).length === 0 && (fields.phone ?? fields.romanName)
  return {
    title: "Missing Information",
    message: `${handover || "Please fill in all required fields"}.`,
    fields,
  }
}

/** The address on one line, or null until its parts are filled in. */
export function assembleAddress(details: AddressDetails): string | null {
  const { address, address2, city, postcode } = details
  if (![address, city, postcode].every((part) => part.trim())) return null
  return [address, address2, city, normalisePostcode(postcode) ?? postcode, countryAt(postcode)]
    .map((part) => part.trim())
    .filter(Boolean)
    .join(", ")
}

export type AddressDetails = Omit<CheckoutDetails, "email" | "dateOfBirth" | "note" | "romanName">
