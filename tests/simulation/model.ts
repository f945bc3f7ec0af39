// What each order should come to. It imports nothing, so a mistake of the shop's cannot be its too.
// Prices are chosen so that a tenth off, and the VAT inside what is left, are whole pence.

export interface Goods {
  name: string
  packId: string
  itemId: string
  /** How many of the stocked item one of it takes. */
  each: number
  pence: number
  tradePence?: number
  rate: number
  /** Once an order lets it go, another may take the last of it. */
  scarce?: true
  /** It is sold by weight, and `pence` is its ceiling. */
  perKg?: number
}

export interface Line {
  goods: Goods
  quantity: number
  /** Not yet credited. */
  units: number
  pence: number
  vat: number
  missing: number
  /** Missing before it was sent. */
  dropped: number
  /** Of those, the ones that were on the shelf by the books. */
  writtenOff: number
  packed: number
  sent: number
  returned: number
  returnsCredited: number
  restocked: number
  /** Of its ceiling, once it has been weighed. */
  share: number | null
  isSubstitute: boolean
}

interface Refund {
  pence: number
  status: "pending" | "succeeded" | "failed"
}

export const total = <Item>(items: Item[], of: (item: Item) => number) =>
  items.reduce((sum, item) => sum + of(item), 0)

export function newLine(goods: Goods, quantity: number, pence: number): Line {
  return {
    ...{ goods, quantity, units: quantity, pence, share: null, isSubstitute: false },
    vat: Math.round((pence * goods.rate) / (100 + goods.rate)),
    ...{ missing: 0, dropped: 0, writtenOff: 0, packed: 0, sent: 0 },
    ...{ returned: 0, returnsCredited: 0, restocked: 0 },
  }
}

export class ModelOrder {
  lines: Line[]
  deliveryLeft: number
  readonly totalPence: number
  readonly invoiceVat: number
  credits: { pence: number; vat: number }[] = []
  /** For substitutes. */
  laterInvoices: { pence: number; vat: number }[] = []
  allowsSubstitutes = false
  wasPicked = false
  paid: { by: "card" | "shop"; pence: number } | null = null
  onAccount = false
  refunds: Refund[] = []
  /** How Stripe will answer the next refund. */
  nextRefund: Refund["status"] = "succeeded"
  /** Of failed refunds that wait for staff. */
  stuck = 0
  repaid = 0
  dispute: "open" | "won" | "lost" | "seen" | null = null
  cancelled = false
  stillSend: boolean | null = null
  delivered = false
  /** If it goes by van. */
  slotId: string | null = null
  /** Of the points spent, on its one line. */
  pointsKept: number

  constructor(
    bought: [Goods, number][],
    readonly terms: { trade: boolean; tenthOff: boolean; pointsSpent: number; earns: boolean },
  ) {
    const prices = bought.map(([goods, quantity]) => {
      const pence = quantity * ((terms.trade && goods.tradePence) || goods.pence)
      return terms.tenthOff ? (pence * 9) / 10 : pence
    })
    // Points are spent only on an order of one line, and do not count against free delivery.
    this.deliveryLeft = total(prices, Number) >= 6000 ? 0 : 499
    this.lines = bought.map(([goods, quantity], index) =>
      newLine(goods, quantity, prices[index] - terms.pointsSpent),
    )
    this.totalPence = this.worth
    this.pointsKept = terms.pointsSpent
    this.invoiceVat = total(this.lines, ({ vat }) => vat)
  }

  get worth() {
    return this.deliveryLeft + total(this.lines, ({ pence }) => pence)
  }

  get invoiced() {
    return this.paid !== null || this.onAccount
  }

  get owing() {
    return this.paid ? 0 : this.worth
  }

  get chargedBack() {
    return this.dispute === "lost" || this.dispute === "seen" ? this.paid!.pence : 0
  }

  refundsThat(...statuses: Refund["status"][]) {
    return total(this.refunds, ({ status, pence }) => (statuses.includes(status) ? pence : 0))
  }

  get debt() {
    const back = this.refundsThat("pending", "succeeded") + this.repaid + this.chargedBack
    return this.paid ? Math.max(0, this.paid.pence - this.worth - back) : 0
  }

  get dispatched() {
    return this.lines.some(({ sent }) => sent > 0)
  }

  get goes() {
    return !this.cancelled && (this.worth > 0 || this.pointsKept > 0 || this.stillSend === true)
  }

  unsent(line: Line) {
    return line.quantity - line.dropped - line.sent
  }

  get toSend() {
    return this.goes ? total(this.lines, (line) => this.unsent(line)) : 0
  }

  get undecided() {
    return (
      !this.goes &&
      !this.cancelled &&
      this.stillSend === null &&
      this.lines.some((line) => this.unsent(line) > 0)
    )
  }

  get sendable() {
    return this.toSend > 0 && this.invoiced && this.dispute !== "open"
  }

  isUnweighed(line: Line) {
    return Boolean(line.goods.perKg) && this.unsent(line) > line.packed
  }

  /** Only a picker can pack all of it. */
  get needsWeighing() {
    return this.lines.some((line) => this.isUnweighed(line))
  }

  get status() {
    if (this.cancelled) return "Cancelled"
    if (!this.dispatched || this.toSend > 0) return "Processing"
    return this.delivered ? "Delivered" : "Shipped"
  }

  /** Sent, and neither lost on the way nor returned. */
  out(line: Line) {
    return line.sent - (line.missing - line.dropped) - line.returned
  }

  worthOf(line: Line, units: number) {
    return line.units && Math.round((line.pence * Math.min(units, line.units)) / line.units)
  }

  get returnsWorth() {
    return total(this.lines, (line) => this.worthOf(line, line.returned - line.returnsCredited))
  }

  /** One credit note: so many pence and units off each of these lines, and so much off the delivery. */
  credit(parts: [line: Line, pence: number, units: number][], delivery = 0) {
    const note = { pence: delivery, vat: 0 }
    for (const [line, pence, units] of parts) {
      const vat = pence && Math.round((line.vat * pence) / line.pence)
      const taken = Math.min(units, line.units)
      if (taken > 0 && pence === this.worthOf(line, taken))
        this.pointsKept *= (line.units - taken) / line.units
      else if (pence > 0) this.pointsKept *= (line.pence - pence) / line.pence
      line.units -= taken
      line.pence -= pence
      line.vat -= vat
      note.pence += pence
      note.vat += vat
    }
    this.deliveryLeft -= delivery
    if (note.pence > 0) this.credits.push(note)
  }

  /** Says how many of these units had only points to give back, and gave them. */
  givePointsFor(line: Line, units: number) {
    if (this.pointsKept === 0 || this.worthOf(line, units) > 0) return 0
    const taken = Math.min(units, line.units)
    this.credit([[line, 0, taken]])
    return taken
  }

  creditAll() {
    this.credit(
      this.lines.map((line) => [line, line.pence, line.units]),
      this.deliveryLeft,
    )
  }

  creditReturns() {
    const waiting = this.lines.map((line) => [line, line.returned - line.returnsCredited] as const)
    for (const [line, units] of waiting) line.returnsCredited += Math.min(units, line.units)
    this.credit(waiting.map(([line, units]) => [line, this.worthOf(line, units), units]))
  }

  /** By value, with the odd pennies to the largest remainders. */
  creditAnyhow(pence: number) {
    const weights = [this.deliveryLeft, ...this.lines.map((line) => line.pence)]
    const shares = weights.map((weight) => Math.floor((pence * weight) / this.worth))
    const remainders = weights.map((weight, index) => ({
      index,
      over: (pence * weight) % this.worth,
    }))
    for (const { index } of remainders
      .sort((a, b) => b.over - a.over)
      .slice(0, pence - total(shares, Number)))
      shares[index] += 1
    this.credit(
      this.lines.map((line, index) => [line, shares[index + 1], 0]),
      shares[0],
    )
  }

  /** What a card is owed goes back to it unasked, except after a failure or during a dispute. */
  settle() {
    this.stuck = Math.min(this.stuck, this.debt)
    const pence = this.debt - this.stuck
    if (this.paid?.by !== "card" || this.dispute === "open" || pence === 0) return
    this.refunds.push({ pence, status: this.nextRefund })
    if (this.nextRefund === "failed") this.stuck += pence
    this.nextRefund = "succeeded"
  }

  unpack() {
    for (const line of this.lines) line.packed = 0
  }

  cancel() {
    this.unpack()
    this.creditAll()
    this.cancelled = true
  }

  /** What it has taken from the shelf for good, and what it has reserved. */
  stockOf(itemId: string) {
    const lines = this.lines.filter(({ goods }) => goods.itemId === itemId)
    return {
      taken: total(
        lines,
        (line) => line.goods.each * (line.sent + line.packed + line.writtenOff - line.restocked),
      ),
      reserved: this.goes
        ? total(lines, (line) => line.goods.each * (this.unsent(line) - line.packed))
        : 0,
    }
  }

  get points() {
    const { pointsSpent, earns } = this.terms
    const kept = total(this.lines, ({ pence }) => pence)
    const givenBack = Math.floor(pointsSpent - this.pointsKept + 1e-7)
    return (earns && this.paid ? Math.floor(kept / 100) : 0) - pointsSpent + givenBack
  }
}
