import assert from "node:assert/strict"
import { admin as mainAdmin } from "./admin"

/** A line's pick, in short: so many of whichever batch is set aside, and whatever else is said. */
export const took = (units: number, more: object = {}) => ({
  taken: units > 0 ? [{ units }] : [],
  ...more,
})

export const swapFor = ({ packId }, replaces = 1, units = replaces, grams?: number) => ({
  substitute: { packId, replaces, taken: [{ units }], grams },
})

/** One order in a picker's tote, as their phone works it. */
export class TestTote {
  constructor(
    readonly id: string,
    readonly picker = mainAdmin,
  ) {}

  static async take({ id }, picker = mainAdmin) {
    assert.deepEqual((await picker.post("picking/take", { ids: [id] })).refused, [])
    return new TestTote(id, picker)
  }

  async read() {
    return (await this.picker.get("picking")).totes.find(({ id }) => id === this.id)
  }

  /** By pack id. Any other line is taken whole, unless `others` is false. */
  async ticksFor(picks: Record<string, object> = {}, others = true) {
    const { lines, round } = await this.read()
    return lines
      .filter(({ packId }) => others || picks[packId])
      .map(({ id: lineId, orderId, packId, wanted, stepGrams, version }) => ({
        ...{ orderId, lineId, round, version: version + 1 },
        pick: picks[packId] ?? took(wanted, { grams: stepGrams && stepGrams * wanted }),
      }))
  }

  async tick(picks?: Record<string, object>, others?: boolean) {
    return this.picker.post("picking/ticks", { ticks: await this.ticksFor(picks, others) })
  }

  preview = () => this.picker.try(`picking/${this.id}/finish`)

  async finish() {
    const { refundPence } = await this.picker.get(`picking/${this.id}/finish`)
    return this.picker.post(`picking/${this.id}/finish`, { refundPence })
  }

  putBack = () => this.picker.post(`picking/${this.id}/put-back`)
}

/** Takes, picks and finishes an order. */
export async function pick(
  order: { id: string },
  picks?: Record<string, object>,
  picker = mainAdmin,
) {
  const tote = await TestTote.take(order, picker)
  await tote.tick(picks)
  return tote.finish()
}
