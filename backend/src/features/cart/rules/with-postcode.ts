import type { CartChoicesMade } from "#contracts/cart/stored-cart"
import { normalisePostcode } from "#contracts/delivery/postcode"

/** A street that was typed for another district is not at this postcode. */
export function withPostcode(
  details: CartChoicesMade["details"],
  postcode: string,
): CartChoicesMade["details"] {
  const [was, now] = [details.postcode ?? "", postcode].map(
    (typed) => normalisePostcode(typed)?.split(" ")[0],
  )
  const isElsewhere = details.address && was && now && was !== now
  return { ...details, postcode, ...(isElsewhere && { address: "", address2: "", city: "" }) }
}
