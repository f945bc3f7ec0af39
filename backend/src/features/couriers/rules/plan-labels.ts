import { fullName } from "#contracts/catalogue/naming"
import { isCold, type Temperature, TEMPERATURES } from "#contracts/catalogue/temperature"
import { needsRomanName } from "#contracts/checkout/details"
import { sum } from "#contracts/common/pence"
import {
  type CourierOrder,
  LABEL_LIMITS,
  type PackageSize,
  type Packaging,
} from "#contracts/couriers/labels"
import { formatKg } from "#contracts/delivery/plan"
import type { SoldLine } from "#contracts/orders/sale"
import {
  additionsToLoad,
  describeAdditions,
  holdOf,
  isJoined,
  type Order,
  type ParcelTerms,
  sendableFrom,
  sentParcels,
  unitsToSend,
} from "#features/orders"
import { type Addressee, addresseeOf, addressObstacles, addressRemarks } from "./addressee"
import { referenceOf } from "./reference"
import { type Goods, type Load, sizeFor, splitParcels } from "./split-parcels"

export interface Consignment {
  weighed: { grams: number[]; units: number } | null
  size: PackageSize | null
  filedAt: string | null
  filedKey: string | null
}

interface Circumstances {
  consignment: Consignment | undefined
  terms: ParcelTerms
  packaging: Packaging
  coldWait: string | null
  /** 0 if the catalogue does not know either. */
  gramsNow: (line: SoldLine) => number
}

export interface LabelPlan {
  row: CourierOrder
  to: Addressee
  terms: ParcelTerms
}

export function nextShipment(order: Order): number {
  return sentParcels(order).length + 1
}

/** What goes under its label, with its additions' goods. Each quantity is what is left to send. */
function linesToSend(order: Order): SoldLine[] {
  return [order, ...additionsToLoad(order)]
    .flatMap((one) =>
      one.state.lines.map((line) => ({ ...line, quantity: unitsToSend(one, line) })),
    )
    .filter(({ quantity }) => quantity > 0)
}

export function countUnits(order: Order): number {
  return sum(linesToSend(order).map(({ quantity }) => quantity))
}

/** The ids of the additions that its label allowed for, when that was made. */
export function additionsOnLabel(order: Order, filedAt: string | null | undefined): string[] {
  return additionsToLoad(order)
    .filter((addition) => sendableFrom(addition).getTime() < Date.parse(filedAt ?? ""))
    .map(({ id }) => id)
}

function additionRemarks(order: Order, filedAt: string | null | undefined): string[] {
  const [loaded, labelled] = [additionsToLoad(order), additionsOnLabel(order, filedAt)]
  return describeAdditions(order).flatMap(({ id, number, note, isWarning }) => {
    if (!loaded.some((one) => one.id === id)) return isWarning ? `Addition ${number}: ${note}` : []
    return filedAt && !labelled.includes(id)
      ? `Order ${number} was added after its label was made. Make the label again.`
      : `Order ${number} was added to it, and goes under the same label.`
  })
}

export function whyNoCourier(order: Order): string | null {
  const { sale, first } = order
  if (first && isJoined(order)) return `It goes with order ${first.number}, under that one's label.`
  if (sale.source === "demo") return "It is one of the demo's orders."
  if (sale.delivery.kind === "courier") return null
  return sale.delivery.kind === "van" ? "It goes by the shop's van." : "It is to be collected."
}

function whyNotNow(order: Order): string | null {
  const hasNothing = countUnits(order) === 0 ? "It has nothing left to send." : null
  return whyNoCourier(order) ?? holdOf(order) ?? hasNothing
}

/** The parcels, or why there can be none. */
function estimate(goods: Goods[], packagingGrams: number, mostGrams: number): Load[] | string {
  const [unweighed, ...others] = goods.filter(({ grams }) => grams <= 0)
  const more = others.length > 0 ? ` and ${others.length} more` : ""
  if (unweighed) return `No weight is known for ${unweighed.name}${more}. Weigh the parcel.`
  return (
    splitParcels(goods, packagingGrams, mostGrams) ??
    `It would need more than ${LABEL_LIMITS.parcels} parcels. Give their weights.`
  )
}

export function planLabels(order: Order, circumstances: Circumstances): LabelPlan {
  const { consignment, terms, packaging, coldWait, gramsNow } = circumstances
  const { contact } = order.head
  const lines = linesToSend(order)
  const goods = lines.map((line) => ({
    name: fullName(line),
    units: line.quantity,
    grams: line.grams || gramsNow(line),
  }))
  const isInIt = (temperature: Temperature): boolean =>
    lines.some((line) => line.temperature === temperature)
  const hasCold = lines.some(isCold)
  const packagingGrams = packaging.boxGrams + (hasCold ? packaging.coldGrams : 0)

  const weighed = consignment?.weighed
  const weights = weighed?.units === countUnits(order) ? weighed.grams : null
  const found =
    weights?.map((grams) => ({ grams, contents: [] })) ??
    estimate(goods, packagingGrams, terms.parcelGrams)
  const [loads, unweighable] = typeof found === "string" ? [[], found] : [found, null]

  const to = addresseeOf(contact)
  const { romanName, company, address, address2, city } = contact
  const isOverweight = loads.some(({ grams }) => grams > terms.parcelGrams)
  const row: CourierOrder = {
    id: order.id,
    number: order.number,
    name: `${contact.firstName} ${contact.lastName}`,
    postcode: to.postcode,
    deliveryName: order.sale.delivery.name,
    temperature: TEMPERATURES.findLast(isInIt) ?? "ambient",
    ageCheck: lines.some(({ ageRestricted }) => ageRestricted),
    parcels: loads.map((load, index) => ({
      ...load,
      reference: referenceOf(
        order.number,
        nextShipment(order),
        loads.length > 1 ? index + 1 : null,
      ),
      size: consignment?.size ?? sizeFor(load.grams, hasCold),
    })),
    obstacles: [whyNotNow(order), coldWait, ...addressObstacles(to), unweighable].flatMap(
      (obstacle) => obstacle ?? [],
    ),
    remarks: [
      ...(weighed && !weights ? ["Its goods have changed since it was weighed."] : []),
      ...(isOverweight
        ? [
            `A parcel is over the limit of ${formatKg(terms.parcelGrams)}. Tick it yourself, and book a service that takes it.`,
          ]
        : []),
      ...additionRemarks(order, consignment?.filedAt),
      ...addressRemarks(contact, to),
      ...(isMovedSince(order, consignment?.filedAt)
        ? ["Its address has changed since its label was made."]
        : []),
    ],
    isOverweight,
    filedAt: consignment?.filedAt ?? null,
    needsRomanName: needsRomanName(contact),
    label: {
      ...{ romanName, company, address, address2, city },
      weights: (weights ?? []).map((grams) => grams / 1000).join(" + "),
      size: consignment?.size ?? "",
    },
  }
  return { row, to, terms }
}

/** It can go with the rest, and nobody need look at it first. */
export function isReady({ obstacles, filedAt, isOverweight }: CourierOrder): boolean {
  return obstacles.length === 0 && !filedAt && !isOverweight
}

function isMovedSince({ entries }: Order, filedAt: string | null | undefined): boolean {
  return entries.some(
    ({ at, event }) =>
      event.kind === "corrected" &&
      event.part === "address" &&
      Date.parse(at) > Date.parse(filedAt ?? ""),
  )
}
