import { createHash } from "node:crypto"
import type { CartLine } from "#contracts/cart/cart-line"
import type { CheckoutDetails } from "#contracts/checkout/details"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import { toPence } from "#contracts/common/pence"
import type { OrderStatus } from "#contracts/orders/order"
import { type DeliveryOption, deliveryPriceAt, toSoldDelivery } from "#features/delivery"
import { breakDown, goodsPence } from "#features/vat"

const DAY_MS = 24 * 60 * 60 * 1000
const ORDERS = 64
const DAYS = 54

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
  status: OrderStatus
  snapshot: OrderSnapshot
}

/** A whole number below `limit`, the same in every shop. */
function pick(limit: number, ...seed: (string | number)[]): number {
  return createHash("sha256").update(seed.join()).digest().readUInt32BE() % limit
}

function statusOf(index: number, daysAgo: number): OrderStatus {
  if (index % 17 === 8) return "Cancelled"
  if (daysAgo < 3) return "Processing"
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

/** Oldest first. The newest is from this moment, so that today has an order too. */
export function planOrders(packs: DemoPack[], delivery: DeliveryOption, now: Date): PlannedOrder[] {
  const ages = Array.from(
    { length: ORDERS },
    (_, index) => index && pick(DAYS * 1440, index) / 1440,
  )
  return ages
    .sort((a, b) => b - a)
    .map((daysAgo, index) => {
      const lines = basket(index, packs)
      const taxed = lines.map((line) => ({
        rate: line.vatRate,
        gross: line.totalPence / 100,
        discount: 0,
      }))
      const charge = toPence(deliveryPriceAt(delivery, goodsPence(taxed))?.pounds ?? 0)
      return {
        placedAt: new Date(now.getTime() - daysAgo * DAY_MS),
        status: statusOf(index, daysAgo),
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
