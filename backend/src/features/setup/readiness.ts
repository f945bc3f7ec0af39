import { DEMO_VAT_NUMBER, vatNumberFault } from "#contracts/vat/vat-number"

export const REQUIRED = {
  companyName: "company name",
  address: "address",
  supportEmail: "support e-mail",
}

/** A shop needs no VAT number, but one that it holds must be real. */
export function vatNumberWanted(stored = ""): string[] {
  const fault =
    stored === DEMO_VAT_NUMBER ? "it holds the demo's" : stored && vatNumberFault(stored)
  return fault ? [`your own VAT number or none (${fault})`] : []
}
