import { type ManagedOrder, type Sheet, SHEET_NAMES } from "#contracts/orders/managed-order"
import type { ShopDetails } from "#contracts/settings/stored"
import { renderHtml } from "#platform/rules/render-html"
import { DocumentPage } from "./document-page"
import { PackingSlip } from "./packing-slip"
import { PickList } from "./pick-list"
import { SHEET_STYLES } from "./styles"

export function renderSheet(sheet: Sheet, order: ManagedOrder, shop: ShopDetails): string {
  return renderHtml(
    <DocumentPage
      shopName={shop.name}
      name={SHEET_NAMES[sheet]}
      number={order.number}
      extraStyles={SHEET_STYLES}
    >
      {sheet === "pick-list" ? (
        <PickList order={order} />
      ) : (
        <PackingSlip order={order} shop={shop} />
      )}
    </DocumentPage>,
  )
}
