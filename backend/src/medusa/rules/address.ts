import type { AddressDetails } from "#contracts/checkout/details"
import { normalisePostcode } from "#contracts/delivery/postcode"

type MedusaAddress = Record<
  | "first_name"
  | "last_name"
  | "company"
  | "address_1"
  | "address_2"
  | "city"
  | "postal_code"
  | "country_code"
  | "phone",
  string
>

export function toMedusaAddress(details: AddressDetails): MedusaAddress {
  return {
    first_name: details.firstName,
    last_name: details.lastName,
    company: details.company,
    address_1: details.address,
    address_2: details.address2,
    city: details.city,
    postal_code: normalisePostcode(details.postcode) ?? details.postcode,
    country_code: "gb",
    phone: details.phone,
  }
}

export function fromMedusaAddress(
  stored: Partial<Record<keyof MedusaAddress, string | null>>,
): AddressDetails {
  return {
    firstName: stored.first_name ?? "",
    lastName: stored.last_name ?? "",
    company: stored.company ?? "",
    address: stored.address_1 ?? "",
    address2: stored.address_2 ?? "",
    city: stored.city ?? "",
    postcode: stored.postal_code ?? "",
    phone: stored.phone ?? "",
  }
}
