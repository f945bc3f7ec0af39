export const MAX_DESPATCH_ROWS = 5000

export interface RefusedRow {
  row: number
  reference: string
  reason: string
}

export interface DespatchedOrder {
  id: string
  number: string
  name: string
  /** Each with its carrier. */
  tracking: string[]
  /** Without one, the shopper gets no link. */
  hasCarrier: boolean
  /** Its cold goods could wait in a depot, if they left today. */
  mayWaitCold: boolean
  /** It had been shipped, and only gains its tracking. */
  wasShipped: boolean
}

export interface DespatchReport {
  /** The columns that were read, by heading or by place. */
  columns: { reference: string; tracking: string }
  /** What this request changed, or in a preview what would change. */
  orders: DespatchedOrder[]
  /** Orders that have these numbers already. */
  alreadyDone: number
  /** Orders that there was no time for. Send the file again until there are none. */
  waiting: number
  refused: RefusedRow[]
  warnings: string[]
}
