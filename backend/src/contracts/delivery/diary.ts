import type { OrderStatus } from "../orders/order"
import type { DeliveryKind } from "./plan"
import type { Slot } from "./slot"

/** Only the first is the diary's to undo. */
export const CLOSURES = {
  option: "Closed",
  shop: "Shop closed",
  bankHoliday: "Bank holiday",
}
export type Closure = keyof typeof CLOSURES

export interface SlottedOrder {
  id: string
  number: string
  customer: string
  status: OrderStatus
  optionId: string
  slot: Slot
}

export interface StrandedOrder extends SlottedOrder {
  /** A sentence. */
  why: string
}

interface DiarySlot extends Pick<Slot, "from" | "to"> {
  capacity: number
  /** By orders, and by shoppers who are paying. */
  taken: number
}

export interface DiaryDay {
  day: string
  closure: Closure | null
  slots: DiarySlot[]
  orders: SlottedOrder[]
}

export interface OptionDiary {
  id: string
  name: string
  kind: DeliveryKind
  active: boolean
  /** Those of the next two weeks that have a slot or an order. */
  days: DiaryDay[]
}

export function isAwaited({ status }: SlottedOrder): boolean {
  return status !== "Delivered"
}
