import type { DeliveryArea } from "#contracts/cart/cart"
import { channelIsland, normalisePostcode } from "#contracts/delivery/postcode"
import { isInDistricts, readDistricts } from "#contracts/delivery/postcode-areas"
import type { Settings } from "#contracts/settings/inputs"

/** Where areas overlap, an exclusion wins, and then the highest surcharge. */
export function areaOf(typedPostcode: string, areas: Settings["areas"]): DeliveryArea | null {
  const postcode = normalisePostcode(typedPostcode)
  if (!postcode) return null
  const [area] = areas
    .filter(({ districts }) => isInDistricts(postcode, districts))
    .sort((a, b) => Number(b.excluded) - Number(a.excluded) || b.surchargePence - a.surchargePence)
  return area
    ? { name: area.name, surchargePence: area.excluded ? null : area.surchargePence }
    : null
}

/** Leaving out the Channel Islands is no news to a shopper of a shop that delivers within the UK. */
export function hasSpecialAreas(areas: Settings["areas"]): boolean {
  return areas.some(
    ({ districts, excluded }) =>
      !excluded || readDistricts(districts).runs.some(({ letters }) => !channelIsland(letters)),
  )
}
