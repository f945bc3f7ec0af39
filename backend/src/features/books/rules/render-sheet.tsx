import type { ReactElement } from "react"
import { type ManagedOrder, type Sheet, SHEET_NAMES } from "#contracts/orders/managed-order"
import type { ShopDetails } from "#contracts/settings/stored"
import { renderHtml } from "#platform/rules/render-html"
import { DocumentFrame, Leaf } from "./document-page"
import { PackingSlip } from "./packing-slip"
import { PickList, type PickListProps } from "./pick-list"
import { SHEET_STYLES } from "./styles"

interface SheetPage {
  number: string
  content: ReactElement
}

function renderPages(
  sheet: Sheet,
  pages: SheetPage[],
  shop: ShopDetails,
  leftOut: string[],
): string {
  const name = SHEET_NAMES[sheet]
  const title =
    pages.length === 1 ? `${name} ${pages[0]?.number}` : `${pages.length} ${name.toLowerCase()}s`
  return renderHtml(
    <DocumentFrame title={`${title} | ${shop.name}`} extraStyles={SHEET_STYLES}>
      {leftOut.length > 0 && (
        <section className="left-out">
          <h2>Left out</h2>
          <ul>
            {leftOut.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        </section>
      )}
      {pages.map(({ number, content }) => (
        <Leaf key={number} shopName={shop.name} name={name}>
          {content}
        </Leaf>
      ))}
    </DocumentFrame>,
  )
}

export function renderPickLists(
  totes: PickListProps[],
  shop: ShopDetails,
  leftOut: string[],
): string {
  const pages = totes.map((tote) => ({
    number: tote.order.number,
    content: <PickList {...tote} />,
  }))
  return renderPages("pick-list", pages, shop, leftOut)
}

export function renderPackingSlips(
  orders: ManagedOrder[],
  shop: ShopDetails,
  leftOut: string[],
): string {
  const pages = orders.map((order) => ({
    number: order.number,
    content: <PackingSlip order={order} shop={shop} />,
  }))
  return renderPages("packing-slip", pages, shop, leftOut)
}
