import { isInDistricts, readDistricts } from "#contracts/delivery/postcode-areas"
import { normalisePostcode } from "#contracts/delivery/postcode"
import type { GeoZone } from "#medusa/tables/delivery-options"

/** Part of the UK. `districts` may hold whole postcodes too. */
export interface Place {
  districts?: string
  city?: string
}

export interface Reach {
  districts: string
  /** From its zone on Medusa's screen. Null for the whole UK. */
  zone: Place[] | null
}

const ISLANDS: Partial<Record<string, string>> = { je: "JE", gg: "GY", im: "IM" }

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value]
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : []
}

/** A province reaches nobody, as in Medusa, because the checkout asks for none. */
export function placesOf(zones: GeoZone[]): Reach["zone"] {
  if (zones.some(({ type, country }) => type === "country" && country === "gb")) return null
  return zones.flatMap(({ type, country, city, postcodes }): Place[] => {
    const island = ISLANDS[country]
    if (type === "country") return island ? [{ districts: island }] : []
    if (country !== "gb" && !island) return []
    if (type === "zip") return textsIn(postcodes).map((districts) => ({ districts }))
    return type === "city" && city ? [{ city }] : []
  })
}

export function describeZone({ zone }: Pick<Reach, "zone">): string | null {
  return zone && zone.map(({ districts, city }) => districts ?? city).join(", ")
}

/** Null for the whole UK. */
export function describeReach(reach: Reach): string | null {
  return reach.districts || describeZone(reach)
}

function isIn(place: Place, postcode: string, city: string): boolean {
  if (!place.districts) return place.city?.trim().toLowerCase() === city.trim().toLowerCase()
  const whole = normalisePostcode(place.districts)
  if (whole && readDistricts(place.districts).faults.length > 0) return whole === postcode
  return isInDistricts(postcode, place.districts.replaceAll("*", ""))
}

/** Null while there is no postcode to tell by. */
export function reaches(
  { districts, zone }: Reach,
  address: { postcode: string; city: string },
): boolean | null {
  if (!districts && !zone) return true
  const postcode = normalisePostcode(address.postcode)
  if (!postcode) return null
  const isInZone = zone?.some((place) => isIn(place, postcode, address.city)) ?? true
  return isInZone && (!districts || isInDistricts(postcode, districts))
}

/** Couriers take days to reach these, whatever a service is called. */
const ISLAND_DISTRICTS =
  "GY, JE, IM, HS, ZE, KW15-17, IV41-49, IV51, IV55-56, KA27-28, PA20, PA41-49, PA60-78, PH42-44, TR21-25"

/** An option that lists its own postcodes has the owner's word that it gets there in time. */
export function crossesTheSea({ districts }: Reach, typedPostcode: string): boolean {
  return !districts && isInDistricts(normalisePostcode(typedPostcode) ?? "", ISLAND_DISTRICTS)
}
