export const CARRIER_NAMES = {
  royalMail: "Royal Mail",
  parcelforce: "Parcelforce",
  dpd: "DPD",
  evri: "Evri",
  dhl: "DHL",
}
export type Carrier = keyof typeof CARRIER_NAMES
export const CARRIERS = Object.keys(CARRIER_NAMES) as Carrier[]
