import type { Temperature } from "../catalogue/temperature"
import type { Slot } from "../delivery/slot"
import type { DoorStage } from "../orders/door-stage"

/** On one day's page, over all vans. */
export const MAX_STOPS = 1000
/** In one request. The dashboard sends a longer run in parts. */
export const MAX_SET_OUT = 20
export const MAX_BAGS = 99
export const MAX_DRIVER_NOTE = 200

export interface Load {
  temperature: Temperature
  /** The packer's count, or null until there is one. */
  bags: number | null
  items: string[]
}

export interface StopAddition {
  id: string
  number: string
  /** Its goods are among the stop's. */
  isLoaded: boolean
  warning: string | null
}

/** One order with its additions, as the driver needs it. */
export interface Stop {
  /** The order's. */
  id: string
  number: string
  slot: Slot
  stage: DoorStage
  /** Why it may not set out, or be handed over. */
  hold: string | null
  /** Why its last delivery failed, until it goes out again. */
  missed: string | null
  name: string
  company: string
  address: string
  postcode: string
  mapUrl: string
  phone: string
  /** For a `tel:` link. Null if there is no number to ring. */
  dial: string | null
  note: string
  idCheck: boolean
  /** On account, in words. */
  owing: string | null
  /** One for each temperature. */
  loads: Load[]
  additions: StopAddition[]
  /** Those that the customer can still turn down. */
  substitutes: { id: string; goods: string }[]
}

export interface VanRun {
  /** The delivery option's. */
  id: string
  name: string
  stops: Stop[]
}

export interface DayRun {
  day: string
  today: string
  hasVan: boolean
  vans: VanRun[]
  /** Stops of earlier days that were never delivered. Only today's run has them. */
  overdue: Stop[]
  /** Stops beyond `MAX_STOPS`. */
  unlisted: number
  /** The next day that has any. */
  nextDay: string | null
}

export interface SetOutReport {
  /** Those that are now out, whoever sent them. */
  out: Stop[]
  refused: { id: string; reason: string }[]
}

export function isDone({ stage }: Stop): boolean {
  return stage === "delivered" || stage === "cancelled"
}

/** The temperatures at which it has goods or bags. */
export function loadsOf({ loads }: Stop): Load[] {
  return loads.filter(({ bags, items }) => bags || items.length > 0)
}

/** The additions that the stop shows as going with it, which setting out then marks as sent. */
export function loadedAdditionIds({ additions }: Stop): string[] {
  return additions.flatMap(({ id, isLoaded }) => (isLoaded ? id : []))
}

export function describeBags(bags: number): string {
  return bags === 1 ? "1 bag" : `${bags} bags`
}
