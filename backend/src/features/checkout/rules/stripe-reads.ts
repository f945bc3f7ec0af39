interface Pace {
  /** Since anything last happened to the thing watched. */
  quietMs: number
  /** Since it was last looked at. */
  unreadMs: number
  longestMs: number
}

/**
 * Whether to ask Stripe again. It allows about 500 reads a payment and 10,000 a month, and a read
 * each minute would be 43,200. So the wait is a quarter of the time for which nothing has happened.
 */
export function isReadDue({ quietMs, unreadMs, longestMs }: Pace): boolean {
  return unreadMs >= Math.min(quietMs / 4, longestMs)
}

export const NEWS_LONGEST_MS = 15 * 60_000
export const CHECKOUT_LONGEST_MS = 60 * 60_000
