import { Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useForm, useWatch } from "react-hook-form"
import { chargedPence } from "#contracts/catalogue/sold-by-weight"
import { formatPence } from "#contracts/common/money"
import type { Setting } from "#contracts/settings/inputs"
import { FieldGroup, TextField } from "../../../components/field"
import { Page } from "../../../components/page"
import { QueryState } from "../../../components/query-state"
import { SaveForm } from "../../../components/save-form"
import { saveSetting, useSetting } from "../../../features/settings/use-setting"
import { readWholeNumber } from "../../../lib/whole-number"

const TITLE = "Goods sold by weight"

interface Typed {
  value: { ceilingPercent: string }
}

function toTyped({ value }: Setting<"weighed">): Typed {
  return { value: { ceilingPercent: String(value.ceilingPercent) } }
}

function toSetting({ value }: Typed): Setting<"weighed"> {
  return { value: { ceilingPercent: readWholeNumber(value.ceilingPercent.replace(/%\s*$/, "")) } }
}

function CeilingForm({ stored }: { stored: Setting<"weighed"> }): ReactElement {
  const form = useForm({ defaultValues: toTyped(stored) })
  const { value } = toSetting({ value: useWatch({ control: form.control, name: "value" }) })
  const kilo = { byWeight: { ...value, stepGrams: 1000 } }
  return (
    <SaveForm
      form={form}
      save={async (typed, origin) =>
        toTyped(
          await saveSetting("weighed", toSetting(typed), {
            ...origin,
            base: toSetting(origin.base),
          }),
        )
      }
      successMessage="Ceiling saved"
    >
      <FieldGroup
        title="The ceiling"
        description="A card payment cannot be raised after picking, so shoppers pay for a little over the typical weight."
      >
        <TextField
          control={form.control}
          name="value.ceilingPercent"
          label="Percent over the typical weight"
          hint="From 0 to 50. Orders already placed keep theirs."
          inputMode="numeric"
        />
        {value.ceilingPercent >= 0 && (
          <Text size="small" className="text-ui-fg-subtle md:col-span-2">
            1 kg at £9.00/kg takes{" "}
            {formatPence(chargedPence(kilo, { pounds: 9, includesVat: true }, 0))}. If it is
            lighter, the difference is refunded. Anything over{" "}
            {(1000 + 10 * value.ceilingPercent).toLocaleString("en-GB")} g is free.
          </Text>
        )}
      </FieldGroup>
    </SaveForm>
  )
}

export default function ByWeightPage(): ReactElement {
  return (
    <Page title={TITLE} description="One ceiling applies to every product that is sold by weight.">
      <QueryState query={useSetting("weighed")}>
        {(stored) => <CeilingForm stored={stored} />}
      </QueryState>
    </Page>
  )
}

export const handle = { breadcrumb: (): string => TITLE }
