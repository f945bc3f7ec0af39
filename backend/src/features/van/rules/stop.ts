import { TEMPERATURES } from "#contracts/catalogue/temperature"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import { normalisePostcode } from "#contracts/delivery/postcode"
import type { Slot } from "#contracts/delivery/slot"
import { MISSED_REASONS } from "#contracts/orders/missed-delivery"
import { describeUnits } from "#contracts/orders/order"
import type { Bags } from "#contracts/van/routes"
import type { Load, Stop, StopAddition } from "#contracts/van/run"
import {
  additionsToLoad,
  describeAdditions,
  doorStageOf,
  isDispatched,
  isJoined,
  needsIdAtDoor,
  type Order,
  type LineState,
  owingPence,
  problemsOn,
  reportableUnits,
  someOf,
  stopHoldOf,
  unitsForDoor,
} from "#features/orders"

const DIRECTIONS = "https://www.google.com/maps/dir/?api=1&destination="

/** The first number in what was typed, which may also hold a second one or an extension. */
export function toDial(phone: string): string | null {
  const typed = phone.normalize("NFKC").replace(/(?<=^\s*\+\d+\s*)\(0\)/, "")
  const numbers = typed.match(/\+?[\d\s().\p{Pd}]+/gu) ?? []
  return numbers.map((one) => one.replace(/[^+\d]/g, "")).find(({ length }) => length >= 7) ?? null
}

/** The order, and the additions that are in its bags or should be. */
function ordersIn(order: Order): Order[] {
  const toLoad = additionsToLoad(order)
  const isAboard = (one: Order): boolean =>
    isJoined(one) && isDispatched(one) && (!one.state.cancelled || order.state.cancelled !== null)
  return [order, ...order.additions.filter((one) => toLoad.includes(one) || isAboard(one))]
}

function additionsAt(order: Order, loaded: Order[]): StopAddition[] {
  return describeAdditions(order)
    .map(({ id, number, note, isWarning }) => ({
      ...{ id, number, warning: isWarning ? note : null },
      isLoaded: loaded.some((one) => one.id === id),
    }))
    .filter(({ isLoaded, warning }) => isLoaded || warning)
}

function describeItem(order: Order, line: LineState): string {
  const goods = describeUnits(someOf(line, unitsForDoor(order, line)))
  const unwanted = problemsOn(order, line).flatMap(({ reason, status, units }) =>
    reason === "turnedDown" && status === "open" ? units : [],
  )
  if (unwanted.length > 0)
    return `${goods} (substitute: ${sum(unwanted)} turned down, so bring that back)`
  return line.replaces ? `${goods} (substitute)` : goods
}

function loadsIn(orders: Order[], bags: Bags): Load[] {
  return TEMPERATURES.map((temperature) => ({
    temperature,
    bags: bags[temperature] ?? null,
    items: orders.flatMap((order) =>
      order.state.lines
        .filter((line) => line.temperature === temperature && unitsForDoor(order, line) > 0)
        .map((line) => describeItem(order, line)),
    ),
  }))
}

function substitutesIn(order: Order): Stop["substitutes"] {
  return order.state.lines.flatMap((line) => {
    const units = line.replaces ? reportableUnits(order, line).turnedDown : 0
    return units > 0 ? { id: line.id, goods: describeUnits(someOf(line, units)) } : []
  })
}

/** In all, by the soonest day that any of it is due. */
function describeOwing(orders: Order[]): string | null {
  const owing = orders.filter((order) => order.state.dueDay && owingPence(order) > 0)
  const [pence, [dueDay]] = [
    sum(owing.map(owingPence)),
    owing.map(({ state }) => state.dueDay).sort(),
  ]
  if (!dueDay) return null
  return `${formatPence(pence)} owing on account, due by ${formatDate(dueDay, "weekday")}`
}

export function toStop(order: Order, slot: Slot, bags: Bags): Stop {
  const { firstName, lastName, company, address, address2, city, phone, note } = order.head.contact
  const postcode = normalisePostcode(order.head.contact.postcode) ?? order.head.contact.postcode
  const whole = [address, address2, city, postcode].filter(Boolean).join(", ")
  const { missed } = order.state
  const loaded = ordersIn(order)
  return {
    ...{ id: order.id, number: order.number, slot, company, postcode, phone, note },
    stage: doorStageOf(order),
    hold: stopHoldOf(order),
    missed: missed && [MISSED_REASONS[missed.reason].label, missed.note].filter(Boolean).join(": "),
    name: `${firstName} ${lastName}`,
    address: whole,
    mapUrl: DIRECTIONS + encodeURIComponent(whole.toWellFormed()),
    dial: toDial(phone),
    idCheck: needsIdAtDoor(order),
    owing: describeOwing(loaded),
    loads: loadsIn(loaded, bags),
    additions: additionsAt(order, loaded),
    substitutes: loaded.flatMap(substitutesIn),
  }
}
