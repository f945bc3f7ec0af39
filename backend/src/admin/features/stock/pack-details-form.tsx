import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import { formatGrams } from "#contracts/catalogue/weighed"
import type { Origin } from "#contracts/common/edit"
import type { SentTo } from "#contracts/routes"
import type { PackDetails, PackStock } from "#contracts/stock/stock-row"
import { TextField } from "../../components/field"
import { Panel } from "../../components/page"
import { SaveForm } from "../../components/save-form"
import { readPounds } from "../../lib/pounds"
import { request } from "../../lib/request"

type Typed = Record<keyof PackDetails, string>

function toTyped({ supplier, costPence, shelf }: PackDetails): Typed {
  return { supplier, shelf, costPence: costPence === null ? "" : (costPence / 100).toFixed(2) }
}

/** What is not a sum of money is sent as typed, since JSON would send NaN as null and so clear the cost. */
function toCost(typed: string): number | string | null {
  if (!typed.trim()) return null
  return Number.isNaN(readPounds(typed)) ? typed : readPounds(typed)
}

function toBody(typed: Typed): SentTo<"POST /admin/stock/:id"> {
  return { ...typed, costPence: toCost(typed.costPence) }
}

export function PackDetailsForm({ pack }: { pack: PackStock }): ReactElement {
  const form = useForm({ defaultValues: toTyped(pack) })
  const queryClient = useQueryClient()

  async function save(typed: Typed, origin: Origin<Typed>): Promise<Typed> {
    const input = { ...toBody(typed), ...origin, base: toBody(origin.base) }
    const saved = await request("POST /admin/stock/:id", { id: pack.variantId, input })
    void queryClient.invalidateQueries()
    return toTyped(saved)
  }

  return (
    <Panel title="Supplier, cost and shelf" description="Shoppers never see these.">
      <SaveForm form={form} save={save} successMessage="Saved">
        <div className="grid gap-4 p-6 md:grid-cols-3">
          <TextField control={form.control} name="supplier" label="Supplier" optional />
          <TextField
            control={form.control}
            name="costPence"
            label="Cost (£)"
            optional
            inputMode="decimal"
            hint={`Of ${pack.stepGrams ? formatGrams(pack.stepGrams) : "one"}, before VAT`}
          />
          <TextField
            control={form.control}
            name="shelf"
            label="Shelf place"
            optional
            placeholder="Such as B4"
          />
        </div>
      </SaveForm>
    </Panel>
  )
}
