import { sum } from "#contracts/common/pence"
import { soldDeliverySchema } from "#contracts/delivery/stored"
import { breakDown } from "#features/vat"
import { cartLine } from "../../books/rules/test-rig"
import { Order } from "./order"
import { toSale } from "./sale"

const SWEETS_AND_RICE = [
  { packId: "sweets" },
  {
    packId: "rice",
    name: "Jasmine Rice",
    size: "10 kg",
    picture: null,
    quantity: 2,
    pricePence: 2000,
    vatRate: 0,
  },
]

interface Basket {
  lines?: (Parameters<typeof cartLine>[0] & { percentOff?: number })[]
  deliveryPence?: number
  /** At 1p each. */
  pointsSpent?: number
  demo?: boolean
  contact?: object
  delivery?: object
}

/** By default £10 of sweets, £40 of zero-rated rice and £4.99 for delivery. Each line's id is its pack's. */
export function unpaidOrder({
  lines: parts = SWEETS_AND_RICE,
  deliveryPence = 499,
  pointsSpent = 0,
  demo = false,
  contact,
  delivery,
}: Basket = {}) {
  const priced = parts.map(({ percentOff = 0, ...part }) => {
    const line = cartLine(part)
    const totalPence = line.quantity * line.pricePence
    return { ...line, totalPence, discountPence: (totalPence * percentOff) / 100 }
  })
  const payable = sum(priced.map((line) => line.totalPence - line.discountPence))
  const spent = Math.min(pointsSpent, Math.floor(payable))
  const lines = priced.map((line) => {
    const pointsPence = spent && ((line.totalPence - line.discountPence) * spent) / payable
    return { ...line, pointsPence, discountPence: line.discountPence + pointsPence }
  })
  const taxed = lines.map((line) => ({
    rate: line.vatRate,
    gross: line.totalPence / 100,
    discount: line.discountPence / 100,
  }))
  const details = {
    ...{
      email: "mei@example.com",
      firstName: "Mei",
      lastName: "Chen",
      company: "",
      phone: "",
      dateOfBirth: "",
      note: "",
      romanName: "",
    },
    ...{ address: "2 Sample Road", address2: "", city: "York", postcode: "yo17hh", ...contact },
  }
  const breakdown = breakDown(taxed, deliveryPence)
  const snapshot = {
    ...{ lines, demo, details, breakdown },
    points: { earned: spent && Math.floor((breakdown.totalPence - deliveryPence) / 100), spent },
    delivery: soldDeliverySchema.parse({
      name: "Standard Delivery",
      time: "3-5 working days",
      ...delivery,
    }),
  }
  const items = lines.map(({ packId, discountPence, pointsPence }) => ({
    id: packId,
    packId,
    discountPence,
    pointsPence,
    productId: null,
    sku: null,
    brand: null,
  }))
  return new Order({
    ...{ id: "order_1", displayId: 42, placedAt: "2026-07-01T09:00:00Z", saleId: "sale" },
    ...{ cartId: null, accountId: null, customerId: null },
    sale: toSale(snapshot, items, "staff"),
    contact: { ...details, billing: null },
  })
}

export function paidOrder(basket: Basket = {}) {
  const order = unpaidOrder(basket)
  const pence = order.sale.breakdown.totalPence
  if (pence > 0) order.add({ kind: "paid", method: "card", pence, intentId: "pi_1" })
  return order
}
