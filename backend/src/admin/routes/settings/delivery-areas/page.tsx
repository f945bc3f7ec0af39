import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import type { Origin } from "#contracts/common/edit"
import type { Settings } from "#contracts/settings/inputs"
import { FieldGroup } from "../../../components/field"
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
  toSettings,
} from "../../../features/delivery/form-values"
import { StrandedOrders } from "../../../features/delivery/stranded-orders"
import { saveSetting, useSetting } from "../../../features/settings/use-setting"
import { type AdminRoute, RequestError } from "../../../lib/request"

async function save(values: FormValues, origin: Origin<FormValues>): Promise<FormValues> {
  const read = readFormValues(values)
  if ("fields" in read) throw new RequestError(Object.values(read.fields)[0] ?? "", read.fields)
  const [typed, shown] = [read.settings, toSettings(origin.base)]
  const saveOne = async <Name extends keyof DeliverySettings>(
    name: Name,
  ): Promise<Settings[Name]> => {
    const [value, base] = [typed[name], shown[name]] as [Settings[Name], Settings[Name]]
    return (await saveSetting(name, { value }, { ...origin, base: { value: base } })).value
  }
  return toFormValues({ areas: await saveOne("areas"), closedDays: await saveOne("closedDays") })
}

function DeliveryForm(stored: DeliverySettings): ReactElement {
  const form = useForm({ defaultValues: toFormValues(stored) })
  const queryClient = useQueryClient()
  const listStranded = (): void =>
    void queryClient.invalidateQueries({
      queryKey: ["GET /admin/stranded-orders" satisfies AdminRoute],
    })
  return (
    <SaveForm
      form={form}
      save={(values, origin) => save(values, origin).finally(listStranded)}
      successMessage="Delivery areas saved"
    >
      <AreaFields control={form.control} />
      <FieldGroup
        title="Closed days"
        description="Delivery estimates skip these days, and no slot is offered on them. The regular bank holidays of England and Wales are already allowed for, and each option has its own dispatch days and cut-off under Delivery, so add only your own closures and one-off holidays."
      >
        <ClosedDayFields control={form.control} />
      </FieldGroup>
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
      below={<StrandedOrders />}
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

export const handle = { breadcrumb: (): string => "Delivery areas" }
