import type { MedusaContainer } from "@medusajs/framework/types"
import { fullName } from "#contracts/catalogue/naming"
import { assembleAddress } from "#contracts/checkout/details"
import type { Paged, PageSearch } from "#contracts/common/paging"
import { sum } from "#contracts/common/pence"
import type { RecallBuyer } from "#contracts/recalls/recall"
import { type Order, readOrders, recalledUnits, stopsOf } from "#features/orders"
import { eachWord, sqlPage } from "#platform/sql"
import { MAIL_KEY } from "./tell-buyers"

const BUYERS = `
  select o.order_id as "orderId", pack_id as "packId", certainty, batches,
    (select status from outgoing_mail where key = ${MAIL_KEY}) as mail
  from recall_line l join order_record o using (sale_id)
  where recall_id = :id and lower(concat_ws(' ', lpad(o.display_id::text, 8, '0'), o.email, o.contact ->> 'firstName',
    o.contact ->> 'lastName', o.contact ->> 'company', o.contact ->> 'postcode')) like all (cast(:words as text[]))
  order by stopped desc, o.display_id desc, pack_id`

type Row = Pick<RecallBuyer, "orderId" | "certainty" | "batches" | "mail"> & { packId: string }

function toBuyer(id: string, { packId, ...row }: Row, order: Order | undefined): RecallBuyer[] {
  const recall = order?.stock.recalls.find((each) => each.id === id && each.packId === packId)
  const line = order?.state.lines.find((each) => each.packId === packId)
  if (!order || !recall || !line) return []
  const { contact, placedAt, accountId } = order.head
  const units = recalledUnits(order, recall)
  const isStopped = stopsOf(order).some((stop) => stop.recall === recall)
  const credited = order.state.credits
    .flatMap(({ lines }) => lines)
    .filter(({ lineId }) => lineId === line.id)
  return [
    {
      ...{ ...row, id: `${order.id} ${packId}`, number: order.number, placedAt, units },
      unsent: line.quantity - line.swapped - line.shipped,
      name: [`${contact.firstName} ${contact.lastName}`.trim(), contact.company]
        .filter(Boolean)
        .join(", "),
      ...{ email: contact.email, phone: contact.phone, address: assembleAddress(contact) ?? "" },
      ...{ guest: accountId === null, seeded: order.sale.source === "demo", goods: fullName(line) },
      state: (isStopped && "Stopped") || (units > 0 ? "Sent" : "Not sent"),
      refundedPence: sum(credited.map(({ pence }) => pence)),
    },
  ]
}

/** A row for each line. Those that were stopped come first, and then the latest. */
export async function readBuyers(
  container: MedusaContainer,
  id: string,
  { q, ...page }: PageSearch,
): Promise<Paged<RecallBuyer>> {
  const { rows, count } = await sqlPage<Row>(container, BUYERS, { id, ...page, words: eachWord(q) })
  const orders = await readOrders(
    container,
    rows.map(({ orderId }) => orderId),
  )
  const byId = new Map(orders.map((order) => [order.id, order]))
  return { count, rows: rows.flatMap((row) => toBuyer(id, row, byId.get(row.orderId))) }
}
