import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Panel } from "../../../components/page"
import { DeliveryList } from "../../../features/goods-in/delivery-list"
import { ReceiptForm } from "../../../features/goods-in/receipt-form"
import { StationPage } from "../../../features/goods-in/station-page"
import { useDelivery } from "../../../features/goods-in/use-delivery"
import { useStation } from "../../../features/goods-in/use-station"
import { formatCount } from "../../../lib/format"

export default function GoodsInPage(): ReactElement {
  const station = useStation()
  const { supplier, entries, add, finish } = useDelivery()
  const [last] = entries
  return (
    <StationPage
      title="Goods in"
      description="Scan a pack or its case, then say how many came."
      station={station}
      form={(props) => <ReceiptForm {...props} supplier={supplier} onSaved={add} />}
      news={
        last &&
        `Last added: ${formatCount(last.quantity)} × ${last.name}${last.isOffSale ? ". Its date keeps it off sale." : ""}`
      }
    >
      <Panel
        title="This delivery"
        actions={
          last && (
            <Button variant="secondary" className="h-11" onClick={finish}>
              Finish delivery
            </Button>
          )
        }
      >
        <DeliveryList entries={entries} supplier={supplier} />
      </Panel>
    </StationPage>
  )
}

export const handle = { breadcrumb: (): string => "Goods in" }
