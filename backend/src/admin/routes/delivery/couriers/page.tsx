import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useSearchParams } from "react-router-dom"
import { Page } from "../../../components/page"
import { DespatchPage } from "../../../features/couriers/despatch-page"
import { LabelOrders } from "../../../features/couriers/label-orders"

export default function CouriersPage(): ReactElement {
  const [search, setSearch] = useSearchParams()
  if (search.has("despatch")) return <DespatchPage onLeave={() => setSearch({})} />
  return (
    <Page
      title="Couriers"
      description="Choose orders, and download a file from which your courier makes labels. Once the parcels have left, upload its despatch file."
      actions={
        <Button size="small" variant="secondary" onClick={() => setSearch("despatch")}>
          Upload a despatch file
        </Button>
      }
    >
      <LabelOrders />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Couriers" }
