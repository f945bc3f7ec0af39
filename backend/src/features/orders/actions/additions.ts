import { isDeepStrictEqual } from "node:util"
import { invalid, Refusal } from "#platform/refusal"
import { isCancelledWithFirst, isJoined, sendableAdditions } from "../rules/additions"
import type { Entry, EventOf } from "../rules/events"
import {
  awaitsDecision,
  hasGoodsToSend,
  isDispatched,
  packedParcels,
  sentParcels,
  statusOf,
} from "../rules/goods"
import { isOnItsWay, needsIdCheck } from "../rules/handover"
import type { Order } from "../rules/order"
import type { Parcel } from "../rules/state"
import { cancelWithFirst } from "./cancel"
import { changed } from "./checks"
import { confirmId, deliverAll, packTheRest, ship } from "./parcels"

/**
 * Staff say that they have packed these with the first, so that its next parcel names them.
 * Only the copies in memory are packed: each one's own ledger follows from that parcel.
 */
export function packWith(first: Order, ids: string[] = []): void {
  for (const addition of sendableAdditions(first))
    if (ids.includes(addition.id)) packTheRest(addition)
}

function isOfJourney({ event }: Entry): boolean {
  if (event.kind === "corrected") return event.part === "address" || event.part === "romanName"
  return ["shipped", "tracked", "slotMoved", "notDelivered", "sentAgain", "shown"].includes(
    event.kind,
  )
}

/** Judges what an action has added to an addition that shares its first order's delivery. */
export function refuseGoingAlone(first: Order, added: Entry[]): void {
  // One with an ID check still to record is delivered by hand, after the first.
  const isAhead =
    added.some(({ event }) => event.kind === "delivered") && statusOf(first) !== "Delivered"
  if (isAhead || added.some(isOfJourney))
    throw invalid(
      `This order was added to order ${first.number}, and goes with it. Send it, move it or change its address there.`,
    )
}

/** The first order's e-mail speaks for it. */
function sendIn(addition: Order, { tracking }: Parcel): void {
  packTheRest(addition)
  for (const { id } of packedParcels(addition)) ship(addition, id, tracking, true)
}

function copyAddress(addition: Order, first: Order): void {
  const isCorrected = first.entries.some((entry) => entry.event.kind === "corrected")
  const { email, billing } = addition.head.contact
  const contact = { ...first.head.contact, email, billing }
  // An erased contact has no e-mail address, and must not get its phone number back.
  const isErased = !email && first.head.contact.email !== ""
  if (isErased) Object.assign(contact, { phone: "", note: "" })
  const [ours, theirs] = [addition.head.contact, contact].map((one) => ({ ...one, note: "" }))
  if (!isCorrected || isDeepStrictEqual(ours, theirs)) return
  addition.head.contact = contact
  addition.add({ kind: "corrected", part: "address" })
}

function emailCorrectedAt({ entries }: Order): number {
  const last = entries.findLast(({ event }) => event.kind === "corrected" && event.part === "email")
  return last ? Date.parse(last.at) : 0
}

function copyEmail(addition: Order, first: Order): void {
  const [{ head }, { email }] = [addition, first.head.contact]
  const isNews =
    emailCorrectedAt(first) > Math.max(Date.parse(head.placedAt), emailCorrectedAt(addition))
  const isSameOwner = !head.accountId || head.accountId === first.head.accountId
  if (!isNews || !isSameOwner || !email || email === head.contact.email) return
  head.contact = { ...head.contact, email }
  if (!head.accountId && !first.head.accountId) head.customerId = first.head.customerId
  addition.add({ kind: "corrected", part: "email" })
}

function followOut(addition: Order, first: Order): void {
  if (!hasGoodsToSend(addition)) return
  const part = (cause: EventOf<"parted">["cause"]): void => addition.add({ kind: "parted", cause })
  const parcel = sentParcels(first).find(({ additions }) => additions?.includes(addition.id))
  if (!parcel) {
    if (!hasGoodsToSend(first) && !awaitsDecision(first))
      part(isDispatched(first) ? "leftBehind" : "firstEmpty")
    return
  }
  try {
    sendIn(addition, parcel)
  } catch (error) {
    // It was stopped, as by a recall, in the moment that the first left.
    if (!(error instanceof Refusal)) throw error
    part("leftBehind")
  }
}

function followSlot(addition: Order, first: Order): void {
  const [{ slot, missed }, own] = [first.state, addition.state]
  const failure = isOnItsWay(addition) ? missed : null
  const fail = ({ reason, note }: NonNullable<typeof missed>): void =>
    addition.add({ kind: "notDelivered", reason, note })
  if (failure?.isRebooked && !own.missed) fail(failure)
  const isRebooked = failure?.isRebooked && !own.missed?.isRebooked
  if (slot && (isRebooked || !isDeepStrictEqual(slot, own.slot)))
    addition.add({ kind: "slotMoved", slot })
  if (failure && !failure.isRebooked && (own.missed?.isRebooked ?? true)) fail(failure)
}

function followToDoor(addition: Order, first: Order): void {
  const sent = sentParcels(first)
  const parcel = sent.find(({ additions }) => additions?.includes(addition.id)) ?? sent.at(-1)
  if (!parcel || !isDispatched(addition)) return
  const [{ shown, missed, idChecked }, own] = [first.state, addition.state]
  for (const { id, tracking } of sentParcels(addition))
    if (!isDeepStrictEqual(tracking, parcel.tracking))
      addition.add({ kind: "tracked", parcelId: id, tracking: parcel.tracking })
  if (idChecked && !shown) confirmId(addition, true)
  if (parcel.stage === "delivered" && (own.idChecked || !needsIdCheck(addition)))
    deliverAll(addition)
  if (own.shown !== shown) addition.add({ kind: "shown", status: shown })
  if (own.missed && !missed) addition.add({ kind: "sentAgain" })
}

/** Adds what an addition lacks of its first order's story. It compares states, so doing it twice adds nothing. */
export function keepUp(addition: Order, first: Order): void {
  if (first.state.cancelled && isCancelledWithFirst(addition)) cancelWithFirst(addition, first)
  if (addition.state.cancelled) return
  copyEmail(addition, first)
  if (!isJoined(addition)) return
  copyAddress(addition, first)
  followOut(addition, first)
  if (!isJoined(addition)) return
  followToDoor(addition, first)
  followSlot(addition, first)
}

/** For one that was left behind only in the books. */
export function rejoin(addition: Order): void {
  const parcel = addition.first && sentParcels(addition.first).at(-1)
  if (!addition.state.parted || !parcel || isDispatched(addition))
    throw changed("This order is not waiting for that choice.")
  sendIn(addition, parcel)
  addition.add({ kind: "rejoined" })
}
