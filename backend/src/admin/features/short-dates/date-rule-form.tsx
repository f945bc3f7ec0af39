import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import type { Setting } from "#contracts/settings/inputs"
import type { DateRule } from "#contracts/stock/date-mark"
import { TextField } from "../../components/field"
import { Panel } from "../../components/page"
import { QueryState } from "../../components/query-state"
import { SaveForm } from "../../components/save-form"
import { readWholeNumber } from "../../lib/whole-number"
import { saveSetting, useSetting } from "../settings/use-setting"

interface Typed {
  value: Record<keyof DateRule, string>
}

function toTyped({ value }: Setting<"dates">): Typed {
  return {
    value: { useByDays: String(value.useByDays), bestBeforeDays: String(value.bestBeforeDays) },
  }
}

function toSetting({ value }: Typed): Setting<"dates"> {
  const [useByDays, bestBeforeDays] = [
    readWholeNumber(value.useByDays),
    readWholeNumber(value.bestBeforeDays),
  ]
  return { value: { useByDays, bestBeforeDays } }
}

function RuleForm({ stored }: { stored: Setting<"dates"> }): ReactElement {
  const form = useForm({ defaultValues: toTyped(stored) })
  const queryClient = useQueryClient()
  return (
    <SaveForm
      form={form}
      successMessage="Saved"
      save={async (typed, origin) => {
        const saved = await saveSetting("dates", toSetting(typed), {
          ...origin,
          base: toSetting(origin.base),
        })
        void queryClient.invalidateQueries({ queryKey: ["GET /admin/short-dates"] })
        return toTyped(saved)
      }}
    >
      <div className="grid max-w-3xl gap-4 p-6 md:grid-cols-2">
        <TextField
          control={form.control}
          name="value.useByDays"
          label="Days before a use-by date"
          inputMode="numeric"
        />
        <TextField
          control={form.control}
          name="value.bestBeforeDays"
          label="Days before a best-before date"
          inputMode="numeric"
        />
      </div>
    </SaveForm>
  )
}

export function DateRuleForm(): ReactElement {
  return (
    <Panel
      title="When a batch leaves sale"
      description="Allow for packing and delivery. With 3, a batch dated 14 March is on sale until midnight at the end of 11 March."
    >
      <QueryState query={useSetting("dates")}>
        {(stored) => <RuleForm stored={stored} />}
      </QueryState>
    </Panel>
  )
}
