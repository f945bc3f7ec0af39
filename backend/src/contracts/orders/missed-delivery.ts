/** Why the van came back with an order: for the driver to choose, and for the shopper to read. */
export const MISSED_REASONS = {
  nobodyIn: { label: "Nobody in", told: "Nobody answered the door" },
  noId: { label: "No adult with ID", told: "Nobody could show that they were 18 or over" },
  notFound: {
    label: "Could not find or reach the address",
    told: "We could not find or reach the address",
  },
  refused: { label: "Refused by the customer", told: "It was turned away at the door" },
  other: { label: "Another reason", told: "Something went wrong on our round" },
}
export type MissedReason = keyof typeof MISSED_REASONS
export const MISSED_REASON_NAMES = Object.keys(MISSED_REASONS) as MissedReason[]
