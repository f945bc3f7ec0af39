/** The only grounds for removing a review. The policy lists them, staff choose one, and the author is shown it. */
export const REMOVAL_GROUNDS = {
  fake: "It is fake, or not its author's own experience",
  paid: "It was paid for or rewarded, or its author has a stake in the product or a rival",
  abusive: "It is abusive, hateful or unlawful",
  personal: "It gives someone's personal details",
  unrelated: "It is advertising, or is about neither the product nor its delivery",
}

export type RemovalGround = keyof typeof REMOVAL_GROUNDS

export const REMOVAL_GROUND_NAMES = Object.keys(REMOVAL_GROUNDS) as RemovalGround[]
