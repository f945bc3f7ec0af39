import type { RefusedRow } from "#contracts/couriers/despatch"
import { normalisePostcode } from "#contracts/delivery/postcode"
import type { Order } from "#features/orders"
import { whyNoCourier } from "./plan-labels"
import { type DespatchRow, refusal } from "./read-despatch-file"

export interface Match {
  order: Order
  rows: DespatchRow[]
}

function whyNotItsOrder(row: DespatchRow, order: Order): string | null {
  const postcode = normalisePostcode(order.head.contact.postcode)
  if (row.postcode && row.postcode !== postcode)
    return `The row is for ${row.postcode}, but order ${order.number} goes to ${postcode}.`
  if (!row.isOurs && !row.postcode)
    return "This could be the courier's own number. If the column holds the shop's, head it \"Order reference\"."
  return whyNoCourier(order)
}

/** The numbers that stand against several addresses, as when a cell has been dragged down. */
function sharedNumbers(matches: Match[]): Set<string> {
  const [places, shared] = [new Map<string, string>(), new Set<string>()]
  for (const { order, rows } of matches) {
    const { address, postcode } = order.head.contact
    const place = `${address} ${postcode}`.toLowerCase()
    for (const number of rows.flatMap(({ numbers }) => numbers)) {
      if ((places.get(number) ?? place) !== place) shared.add(number)
      places.set(number, place)
    }
  }
  return shared
}

/** Gathers each order's rows, and refuses those that could belong to another. */
export function matchRows(
  rows: DespatchRow[],
  orders: Order[],
): { matches: Match[]; refused: RefusedRow[] } {
  const byNumber = new Map<number, Match>(
    orders.map((order) => [order.head.displayId, { order, rows: [] }]),
  )
  const refused: RefusedRow[] = []
  for (const row of rows) {
    const match = byNumber.get(row.displayId)
    const reason = match ? whyNotItsOrder(row, match.order) : "No order has this number."
    if (reason) refused.push(refusal(row, reason))
    else match?.rows.push(row)
  }
  const found = [...byNumber.values()].filter((match) => match.rows.length > 0)
  const shared = sharedNumbers(found)
  const matches = found.filter((match) => {
    const number = match.rows.flatMap(({ numbers }) => numbers).find((one) => shared.has(one))
    const reason = `The file gives ${number} to an order for another address too.`
    if (number) refused.push(...match.rows.map((row) => refusal(row, reason)))
    return !number
  })
  return { matches, refused }
}
