import { TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"
import type { LabelFormat, LabelParcel } from "#contracts/couriers/labels"
import { CARRIER_NAMES } from "#contracts/delivery/carriers"
import { plainText } from "./addressee"
import type { LabelPlan } from "./plan-labels"

export interface Label extends LabelPlan {
  parcel: LabelParcel
  day: string
}

type Columns = Record<string, (label: Label) => string | number>

const COUNTRY_CODES: Partial<Record<string, string>> = { JE: "JE", GY: "GG", IM: "IM" }

const SHARED: Columns = {
  "Order reference": ({ parcel }) => parcel.reference,
  "Full name": ({ to }) => to.name,
  Company: ({ to }) => to.company,
  "Address line 1": ({ to }) => to.lines[0] ?? "",
  "Address line 2": ({ to }) => to.lines[1] ?? "",
  "Address line 3": ({ to }) => to.lines[2] ?? "",
  City: ({ to }) => to.city,
  Postcode: ({ to }) => to.postcode,
  Country: ({ to }) => COUNTRY_CODES[to.postcode.slice(0, 2)] ?? "GB",
  Email: ({ to }) => to.email,
  Phone: ({ to }) => to.phone,
  "Weight (kg)": ({ parcel }) => (parcel.grams / 1000).toFixed(3),
  "Package size": ({ parcel }) => parcel.size,
  Temperature: ({ row }) => TEMPERATURE_NAMES[row.temperature],
  "Age check": ({ row }) => (row.ageCheck ? "Yes" : "No"),
}

/** Staff map these once, so a new column goes last. */
export const LABEL_COLUMNS: Record<LabelFormat, Columns> = {
  clickAndDrop: {
    ...SHARED,
    // Another carrier's code could happen to buy one of Royal Mail's services.
    "Service code": ({ terms: { carrier, service } }) =>
      [null, "royalMail", "parcelforce"].includes(carrier) ? plainText(service) : "",
    "Special instructions": ({ to }) => to.instructions,
  },
  general: {
    ...SHARED,
    "Service code": ({ terms }) => plainText(terms.service),
    "Special instructions": ({ to }) => to.note,
    Carrier: ({ terms }) => (terms.carrier ? CARRIER_NAMES[terms.carrier] : ""),
    "Delivery option": ({ row }) => plainText(row.deliveryName),
    "Despatch date": ({ day }) => day.split("-").reverse().join("/"),
  },
}

/** A row for each parcel. */
export function labelsOf(plans: LabelPlan[], day: string): Label[] {
  return plans.flatMap((plan) => plan.row.parcels.map((parcel) => ({ ...plan, parcel, day })))
}
