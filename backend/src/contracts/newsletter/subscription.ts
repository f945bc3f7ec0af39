/** Shown under the newsletter box, and stored with each address as the record of consent. */
export const NEWSLETTER_CONSENT =
  "By subscribing you agree to receive offers and news from us by e-mail. You can ask us to stop at any time."

/** Follows the thanks, whether or not the address is on the list. */
export const NEWSLETTER_NEXT_STEP = "Please confirm with the link that we have e-mailed you."

export interface SubscriberRow {
  id: string
  email: string
  subscribedAt: string
  /** Null for an address that was listed before the shop asked for confirmation. */
  confirmedAt: string | null
}
