export const CARRIER_NAMES = {
  royalMail: "Royal Mail",
  parcelforce: "Parcelforce",
  dpd: "DPD",
  evri: "Evri",
  dhl: "DHL",
}
export type Carrier = keyof typeof CARRIER_NAMES
export const CARRIERS = Object.keys(CARRIER_NAMES) as Carrier[]

const TRACKING_PAGES: Record<Carrier, (number: string) => string> = {
  royalMail: (number) => `https://www.royalmail.com/track-your-item#/tracking-results/${number}`,
  parcelforce: (number) => `https://www.parcelforce.com/track-trace?trackNumber=${number}`,
  dpd: (number) => `https://track.dpd.co.uk/search?reference=${number}`,
  evri: (number) => `https://www.evri.com/track/parcel/${number}/details`,
  dhl: (number) => `https://www.dhl.com/gb-en/home/tracking.html?tracking-id=${number}`,
}

/** Labels print a number in groups, which a tracking page does not take. */
export function compactNumber(number: string): string {
  return number.normalize("NFKC").replace(/\s/g, "").toUpperCase()
}

export function trackingUrl(carrier: Carrier, number: string): string {
  return TRACKING_PAGES[carrier](encodeURIComponent(compactNumber(number).toWellFormed()))
}

/** Only two carriers' numbers have a form of their own. */
export function carrierOfNumber(number: string): Carrier | null {
  const compact = compactNumber(number)
  if (/^[A-Z]{2}\d{9}GB$/.test(compact)) return "royalMail"
  return /^H(?=.*\d)[A-Z\d]{15}$/.test(compact) ? "evri" : null
}

const NAMED: [Carrier, RegExp][] = [
  // First, because Royal Mail sells its services.
  ["parcelforce", /\bparcel ?force/i],
  ["royalMail", /\broyal ?mail/i],
  ["dpd", /\bdpd/i],
  ["evri", /\b(?:evri|(?:my)?hermes)\b/i],
  ["dhl", /\bdhl/i],
]

/** The carrier that a name, a service or a web address mentions. */
export function carrierNamedIn(text: string): Carrier | null {
  return NAMED.find(([, name]) => name.test(text))?.[0] ?? null
}
