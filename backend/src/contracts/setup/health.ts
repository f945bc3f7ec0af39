/** What can stop a running backend from taking an order. */
export type Obstacle = "database" | "redis" | "disk" | "stripe"

/** Why Stripe opens no payment page, in words for staff. */
export interface StripeFault {
  cause: string
  since: string
}
