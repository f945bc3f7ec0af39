import { defineRouteConfig } from "@medusajs/admin-sdk"
import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import { Page } from "../../../components/page"
import { QueryState } from "../../../components/query-state"
import { SaveForm } from "../../../components/save-form"
import { AreaFields } from "../../../features/delivery/area-fields"
import { ClosedDayFields } from "../../../features/delivery/closed-day-fields"
import {
  type DeliverySettings,
  type FormValues,
  readFormValues,
  toFormValues,
} from "../../../features/delivery/form-values"
import { saveSetting, useSetting } from "../../../features/settings/use-setting"
import { RequestError } from "../../../lib/request"

async function save(values: FormValues): Promise<FormValues> {
  const read = readFormValues(values)
  if ("fields" in read) throw new RequestError(Object.values(read.fields)[0] ?? "", read.fields)
  const areas = await saveSetting("areas", { value: read.settings.areas })
  const closedDays = await saveSetting("closedDays", { value: read.settings.closedDays })
  return toFormValues({ areas: areas.value, closedDays: closedDays.value })
}

function DeliveryForm(stored: DeliverySettings): ReactElement {
  const form = useForm({ defaultValues: toFormValues(stored) })
  return (
    <SaveForm form={form} save={save} successMessage="Delivery areas saved">
      <AreaFields control={form.control} />
      <ClosedDayFields control={form.control} />
    </SaveForm>
  )
}

export default function DeliveryAreasPage(): ReactElement {
  const areas = useSetting("areas")
  const closedDays = useSetting("closedDays")
  return (
    <Page
      title="Delivery areas"
      description="Postcodes that cost more or that you do not deliver to, and the days when you are closed."
    >
      <QueryState query={areas}>
        {(stored) => (
          <QueryState query={closedDays}>
            {({ value }) => <DeliveryForm areas={stored.value} closedDays={value} />}
          </QueryState>
        )}
      </QueryState>
    </Page>
  )
}

export const config = defineRouteConfig({ label: "Delivery areas", rank: 5 })
export const handle = { breadcrumb: (): string => "Delivery areas" }
