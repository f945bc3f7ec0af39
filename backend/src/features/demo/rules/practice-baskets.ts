import { type CheckoutDetails, eachDetail } from "#contracts/checkout/details"
import { DEMO_MAIL_DOMAIN } from "#contracts/mail/message"
import type { DeliveryKind } from "#contracts/delivery/plan"

export interface PracticeBasket {
  firstName: string
  surname: string
  by: DeliveryKind
  allowSubstitutes: boolean
  /** Quantities, by SKU. */
  goods: Record<string, number>
}

/** The simplest first. Each later one has something more to learn. */
export const PRACTICE_BASKETS: PracticeBasket[] = [
  {
    ...{ firstName: "Tom", surname: "Reid", by: "courier", allowSubstitutes: false },
    goods: { "JG-MEDEN-375": 2, "JG-OYSSAU-255": 1, "SG-COCMIL-400": 3 },
  },
  // The soy sauce, rice, tofu and pork each have a substitute that fits.
  {
    ...{ firstName: "Mei", surname: "Chan", by: "collection", allowSubstitutes: true },
    goods: {
      "JG-SOY-500": 1,
      "SG-JASRIC-2000": 1,
      "JG-FIRTOF-396": 2,
      "MB-PAKCHO-250": 2,
      "MB-PORBEL-KG": 2,
      "JG-PORCD-450": 1,
    },
  },
  // The rice wine needs an ID check.
  {
    ...{ firstName: "Priya", surname: "Nair", by: "van", allowSubstitutes: true },
    goods: {
      "JG-SHARW-640": 1,
      "TS-AGEBR-1000": 1,
      "MB-ROOGIN-200": 1,
      "MB-SPRONI-100": 2,
      "MB-SEABAS-KG": 1,
      "KM-EDAMAM-400": 1,
      "TL-MATIC-500": 1,
    },
  },
  // Goods at both rates of VAT.
  {
    ...{ firstName: "Minh", surname: "Tran", by: "courier", allowSubstitutes: true },
    goods: {
      "LF-PHORN-400": 2,
      "SG-FISSAU-200": 1,
      "SG-GRECP-400": 1,
      "KM-MISRAM-120": 4,
      "MB-SWEPOT-KG": 2,
      "TL-MELSOD-330": 4,
      "TL-MATBS-45": 2,
      "IC-LACCHO-EA": 1,
    },
  },
  {
    ...{ firstName: "Hana", surname: "Park", by: "collection", allowSubstitutes: false },
    goods: { "HR-ORISOJ-360": 2, "HR-GOCCP-500": 1, "HR-CABKIM-500": 1, "JG-FISBAL-400": 1 },
  },
]

/** By which its order is made only once, and found to be removed. */
export function saleIdOf({ surname }: PracticeBasket): string {
  return `practice_${surname.toLowerCase()}`
}

/** The name says that it is a demo, so every screen, sheet and e-mail does. */
export function detailsOf(
  { firstName, surname }: PracticeBasket,
  postcode: string,
): CheckoutDetails {
  return {
    ...eachDetail(() => ""),
    email: `${firstName}.${surname}@${DEMO_MAIL_DOMAIN}`.toLowerCase(),
    firstName,
    lastName: `${surname} (demo)`,
    address: "1 Example Street",
    city: "Manchester",
    postcode,
    // Ofcom keeps it for fiction.
    phone: "07700 900123",
    dateOfBirth: "1980-01-01",
    note: "Demo order, for practice: send nothing",
  }
}
