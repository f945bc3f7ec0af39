import { TEMPERATURES } from "#contracts/catalogue/temperature"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { normalisePostcode } from "#contracts/delivery/postcode"
import type { Slot } from "#contracts/delivery/slot"
import { MISSED_REASONS } from "#contracts/orders/missed-delivery"
import { describeUnits } from "#contracts/orders/order"
import type { Bags } from "#contracts/van/routes"
import type { Load, Stop } from "#contracts/van/run"
import {
  doorHoldOf,
  doorStageOf,
  needsIdCheck,
  type Order,
  owingPence,
  unitsForDoor,
} from "#features/orders"

const DIRECTIONS = "https://www.google.com/maps/dir/?api=1&destination="

/** The first number in what was typed, which may also hold a second one or an extension. */
export function toDial(phone: string): string | null {
  const typed = phone.normalize("NFKC").replace(/(?<=^\s*\+\d+\s*)\(0\)/, "")
  const numbers = typed.match(/\+?[\d\s().\p{Pd}]+/gu) ?? []
  return numbers.map((one) => one.replace(/[^+\d]/g, "")).find(({ length }) => length >= 7) ?? null
}

function loadsIn(order: Order, bags: Bags): Load[] {
  return TEMPERATURES.map((temperature) => ({
    temperature,
    bags: bags[temperature] ?? null,
    items: order.state.lines
      .filter((line) => line.temperature === temperature)
      .map((line) => ({ ...line, quantity: unitsForDoor(order, line) }))
      .filter(({ quantity }) => quantity > 0)
      .map(describeUnits),
  }))
}

function describeOwing(order: Order): string | null {
  const [pence, { dueDay }] = [owingPence(order), order.state]
  if (!dueDay || pence === 0) return null
  return `${formatPence(pence)} owing on account, due by ${formatDate(dueDay, "weekday")}`
}

export function toStop(order: Order, slot: Slot, bags: Bags): Stop {
  const { firstName, lastName, company, address, address2, city, phone, note } = order.head.contact
  const postcode = normalisePostcode(order.head.contact.postcode) ?? order.head.contact.postcode
  const whole = [address, address2, city, postcode].filter(Boolean).join(", ")
  const { missed } = order.state
  return {
    ...{ id: order.id, number: order.number, slot, company, postcode, phone, note },
    stage: doorStageOf(order),
    hold: doorHoldOf(order),
    missed: missed && [MISSED_REASONS[missed.reason].label, missed.note].filter(Boolean).join(": "),
    name: `${firstName} ${lastName}`,
    address: whole,
    mapUrl: DIRECTIONS + encodeURIComponent(whole.toWellFormed()),
    dial: toDial(phone),
    idCheck: needsIdCheck(order),
    owing: describeOwing(order),
    loads: loadsIn(order, bags),
  }
}
