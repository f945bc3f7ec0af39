/** How long a request waits for its pack. */
export const ALERT_DAYS = 90
/** How many requests an account can hold, and how many guests' requests an inbox can. */
export const MOST_ALERTS = 20

export interface StockAlert {
  packId: string
  name: string
  /** Null while the product is off sale. */
  path: string | null
  expiresAt: string
}

export interface StockAlerts {
  /** False in a shop that cannot send e-mail. */
  offered: boolean
  /** A member's own. A guest is never told of any. */
  waiting: StockAlert[]
}
