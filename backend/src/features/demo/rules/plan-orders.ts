import { createHash } from "node:crypto"
import type { CartLine } from "#contracts/cart/cart-line"
import { isCold } from "#contracts/catalogue/temperature"
import type { CheckoutDetails } from "#contracts/checkout/details"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import { londonClock } from "#contracts/common/dates"
import { toPence } from "#contracts/common/pence"
import { temperaturesOf } from "#contracts/delivery/plan"
import type { OrderStatus } from "#contracts/orders/order"
import {
  type DeliveryOption,
  deliveryPriceAt,
  firstDispatchDay,
  toSoldDelivery,
} from "#features/delivery"
import { breakDown, goodsPence } from "#features/vat"
import { addDays } from "#platform/rules/calendar"

const DAY_MS = 24 * 60 * 60 * 1000
const ORDERS = 64
const DAYS = 54
/** From order to door, at Christmas. */
const LONGEST_COLD_DAYS = 14

export const DEMO_DETAILS: CheckoutDetails = {
  email: "",
  firstName: "Demo",
  lastName: "order",
  company: "",
  address: "Not a real order: send nothing",
  address2: "",
  city: "Demo",
  postcode: "ZZ99 9ZZ",
  phone: "",
  dateOfBirth: "",
  note: "",
  romanName: "",
}

export type DemoPack = Omit<CartLine, "quantity" | "totalPence">

export interface PlannedOrder {
  placedAt: Date
  /** These two count only if its status has got so far. */
  sentAt: Date
  deliveredAt: Date
  status: OrderStatus
  snapshot: OrderSnapshot
}

/** A whole number below `limit`, the same in every shop. */
function pick(limit: number, ...seed: (string | number)[]): number {
  return createHash("sha256").update(seed.join()).digest().readUInt32BE() % limit
}

function statusOf(index: number, daysAgo: number): OrderStatus {
  if (index % 17 === 8) return "Cancelled"
  return daysAgo < 8 ? "Shipped" : "Delivered"
}

function basket(index: number, packs: DemoPack[]): CartLine[] {
  const chosen = Array.from(
    { length: 2 + pick(3, index, "lines") },
    (_, line) => packs[pick(packs.length, index, line)] ?? [],
  ).flat()
  return [...new Set(chosen)].map((pack) => {
    const quantity = 1 + pick(3, index, pack.slug)
    return { ...pack, quantity, totalPence: quantity * pack.pricePence }
  })
}

function courierFor(lines: CartLine[], options: DeliveryOption[]): DeliveryOption {
  const courier = options.find(
    (option) =>
      option.kind === "courier" &&
      deliveryPriceAt(option, 0) &&
      lines.every(({ temperature }) => temperaturesOf(option).includes(temperature)),
  )
  if (!courier) throw new Error("The demo orders need a next-day courier with no minimum")
  return courier
}

/** Cold goods wait in the shop for a day on which they will not wait in a depot. */
function daysToSend(placedAt: Date, lines: CartLine[], timing: DeliveryOption): number {
  const { day } = londonClock(placedAt)
  const journey = { timing, isCold: true, closedDays: [] }
  const sentOn = lines.some(isCold) && firstDispatchDay(addDays(day, 1), journey)
  return sentOn ? (Date.parse(sentOn) - Date.parse(day)) / DAY_MS : 1
}

/** Oldest first. The newest is a day old, as all have left the shop: nobody could pick one. */
export function planOrders(
  packs: DemoPack[],
  options: DeliveryOption[],
  now: Date,
): PlannedOrder[] {
  const ages = Array.from(
    { length: ORDERS },
    (_, index) => 1 + (index && pick((DAYS - 1) * 1440, index) / 1440),
  )
  return ages
    .sort((a, b) => b - a)
    .map((daysAgo, index) => {
      const status = statusOf(index, daysAgo)
      // The demo's orders never move on, so none has cold goods that are still on their way.
      const isOver = status === "Delivered" && daysAgo > LONGEST_COLD_DAYS
      const lines = basket(index, isOver ? packs : packs.filter((pack) => !isCold(pack)))
      const delivery = courierFor(lines, options)
      const placedAt = new Date(now.getTime() - daysAgo * DAY_MS)
      const sentAt = new Date(placedAt.getTime() + daysToSend(placedAt, lines, delivery) * DAY_MS)
      const taxed = lines.map((line) => ({
        rate: line.vatRate,
        gross: line.totalPence / 100,
        discount: 0,
      }))
      const charge = toPence(deliveryPriceAt(delivery, goodsPence(taxed))?.pounds ?? 0)
      return {
        placedAt,
        sentAt,
        deliveredAt: new Date(sentAt.getTime() + (delivery.days?.least ?? 1) * DAY_MS),
        status,
        snapshot: {
          lines,
          breakdown: breakDown(taxed, charge),
          delivery: toSoldDelivery(delivery),
          demo: true,

          points: { earned: 0, spent: 0 },
          details: DEMO_DETAILS,
        },
      }
    })
}
