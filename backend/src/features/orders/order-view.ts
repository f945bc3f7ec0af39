import type { MedusaContainer } from "@medusajs/framework/types"
import type { VatDocument } from "#contracts/books/vat-document"
import { assembleAddress } from "#contracts/checkout/details"
import { MISSED_REASONS } from "#contracts/orders/missed-delivery"
import type { OrderView } from "#contracts/orders/order"
import { readDocuments } from "#features/books"
import { catalogueOf, recommend } from "#features/catalogue"
import { notFound } from "#platform/refusal"
import { ownAdditionsOf } from "./additions/own-additions"
import { expectedArrival } from "./arrival"
import { type Claim, isClaimed } from "./claims"
import { readOrder, readOrders } from "./ledger"
import { ownsOrder } from "./own-orders"
import { withAdditions } from "./rules/additions"
import { allChangesOf, toOrderedLine } from "./rules/changes"
import {
  contentsOf,
  isDispatched,
  sentParcels,
  shortUnits,
  statusOf,
  suppliedLines,
  unitsOf,
  unitsToSend,
} from "./rules/goods"
import { missedDeliveryOf, whySlotIsFixed } from "./rules/handover"
import { holdOf } from "./rules/holds"
import { moneyOf, netPence, owingPence, refundedPence } from "./rules/money"
import { stageOf } from "./rules/picking"
import { pointsUndone } from "./rules/points"
import { NO_PROBLEMS, ownProblemsOf } from "./rules/problems"
import { noticesOf } from "./rules/stock-holds"
import { showTracking } from "./rules/tracking"

/** Anyone with the order's id sees what it holds. Only its owner sees for whom. */
export async function readOrderView(
  container: MedusaContainer,
  orderId: string,
  claim: Claim,
): Promise<OrderView> {
  const [order, documents] = await Promise.all([
    readOrder(container, orderId),
    readDocuments(container, orderId),
  ])
  const { lines, breakdown, delivery, source } = order.sale
  const { contact, placedAt } = order.head
  const personal = {
    name: `${contact.firstName} ${contact.lastName}`,
    company: contact.company,
    email: contact.email,
    address: assembleAddress(contact) ?? "",
    phone: contact.phone,
    note: contact.note,
    documents: [...documents.values()].map(({ kind, number }) => ({ kind, number })),
  }
  const [inAccount, claimed] = [ownsOrder(claim.shopper, order), isClaimed(order, claim)]
  const [{ slot }, missed] = [order.state, missedDeliveryOf(order)]
  const stage = stageOf(order)
  return {
    id: orderId,
    number: order.number,
    placedAt,
    status: statusOf(order),
    lines: lines.map(toOrderedLine),
    breakdown,
    picking: stage === "picking" || stage === "packed" ? stage : null,
    changes: allChangesOf(order),
    netPence: netPence(order),
    delivery: {
      // A surcharge would say where the shopper lives.
      extras: claimed ? delivery.extras : [],
      ...{ name: delivery.name, time: delivery.time, kind: delivery.kind, slot },
      estimate: slot ? null : expectedArrival(order),
      missed: missed && MISSED_REASONS[missed.reason].told,
      rebooked: order.state.missed?.isRebooked ?? false,
    },
    parcels: sentParcels(order).map((parcel) => ({
      id: parcel.id,
      delivered: parcel.stage === "delivered",
      tracking: parcel.tracking.map(showTracking),
      lines: contentsOf(order, parcel),
    })),
    toSend: unitsOf(order, (line) => unitsToSend(order, line)),
    onHold: holdOf(order) !== null && !moneyOf(order).taking,
    returned: unitsOf(order, ({ returned }) => returned),
    money: moneyOf(order),
    refundedPence: refundedPence(order),
    pointsBack: pointsUndone(order).spent,
    missing: unitsOf(order, shortUnits),
    recalls: noticesOf(order),
    ageCheck: withAdditions(order)
      .flatMap(suppliedLines)
      .some(({ ageRestricted }) => ageRestricted),
    personal: claimed ? personal : null,
    can: {
      buyAgain: inAccount,
      cancel: inAccount && !isDispatched(order) && !order.state.cancelled,
      pay: claimed && source === "staff" && owingPence(order) > 0,
      moveSlot: claimed && whySlotIsFixed(order, "shopper", new Date()) === null,
    },
    joint: ownAdditionsOf(order, claim),
    problems: claimed ? ownProblemsOf(order) : NO_PROBLEMS,
    recommended: recommend(
      catalogueOf(container),
      orderId,
      lines.flatMap(({ productId }) => productId ?? []),
    ),
  }
}

export async function readOwnDocument(
  container: MedusaContainer,
  orderId: string,
  number: string,
  claim: Claim,
): Promise<VatDocument> {
  const [[order], documents] = await Promise.all([
    readOrders(container, [orderId]),
    readDocuments(container, orderId),
  ])
  const document = [...documents.values()].find((issued) => issued.number === number)
  if (!document || !order || !isClaimed(order, claim)) throw notFound("Document not found")
  return document
}
