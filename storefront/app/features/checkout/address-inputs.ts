import type { InputHTMLAttributes } from "react"
import type { AddressDetails } from "#contracts/checkout/details"

type AddressInput = InputHTMLAttributes<HTMLInputElement> & {
  name: keyof AddressDetails
  label: string
}

const WIDE = "sm:col-span-2"

/** Few shoppers need it, so the checkout keeps it folded away. */
export const COMPANY_INPUT: AddressInput = {
  name: "company",
  label: "Company (optional)",
  autoComplete: "shipping organization",
  required: false,
  className: WIDE,
}

/** An address's fields, for a grid of two columns. */
export const ADDRESS_INPUTS: AddressInput[] = [
  { name: "firstName", label: "First name", autoComplete: "shipping given-name" },
  { name: "lastName", label: "Last name", autoComplete: "shipping family-name" },
  { name: "address", label: "Address", autoComplete: "shipping address-line1", className: WIDE },
  {
    name: "address2",
    label: "Flat or building (optional)",
    autoComplete: "shipping address-line2",
    required: false,
    className: WIDE,
  },
  { name: "city", label: "City", autoComplete: "shipping address-level2" },
  {
    name: "postcode",
    label: "Postcode",
    autoComplete: "shipping postal-code",
    autoCapitalize: "characters",
    spellCheck: false,
  },
  {
    name: "phone",
    label: "Phone (optional)",
    type: "tel",
    autoComplete: "shipping tel",
    required: false,
  },
]
