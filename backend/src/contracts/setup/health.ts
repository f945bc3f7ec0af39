/** What can stop a running backend from taking an order. */
export type Obstacle = "database" | "redis" | "disk" | "stripe"

/** What `npm run doctor` needs to know from the shop's own data. */
export interface Readiness {
  hasDemoData: boolean
  missingDetails: string[]
  productsOnSale: number
  deliveryOptions: number
  stuckMail: number
  incompleteLabels: number
}

export interface Health {
  cause: Obstacle | null
  /** For the benchmark. */
  lookups: { hits: number; misses: number }
}
