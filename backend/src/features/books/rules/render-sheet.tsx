import { type ManagedOrder, type Sheet, SHEET_NAMES } from "#contracts/orders/managed-order"
import type { ShopDetails } from "#contracts/settings/stored"
import { renderHtml } from "#platform/rules/render-html"
import { DocumentPage, Masthead } from "./document-page"
import { PackingSlip } from "./packing-slip"
import { PickList } from "./pick-list"
import { SHEET_STYLES } from "./styles"

/** One document, in which each order begins a page. */
export function renderSheets(sheet: Sheet, orders: ManagedOrder[], shop: ShopDetails): string {
  return renderHtml(
    <DocumentPage
      shopName={shop.name}
      name={SHEET_NAMES[sheet]}
      number={orders.map(({ number }) => number).join(", ")}
      extraStyles={SHEET_STYLES}
    >
      {orders.map((order, index) => (
        <article key={order.id}>
          {index > 0 && <Masthead shopName={shop.name} name={SHEET_NAMES[sheet]} />}
          {sheet === "pick-list" ? (
            <PickList order={order} />
          ) : (
            <PackingSlip order={order} shop={shop} />
          )}
        </article>
      ))}
    </DocumentPage>,
  )
}
