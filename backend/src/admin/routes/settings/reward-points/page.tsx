import { Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useForm, useWatch } from "react-hook-form"
import { formatPence } from "#contracts/common/money"
import type { Setting } from "#contracts/settings/inputs"
import { FieldGroup, TextField } from "../../../components/field"
import { Page } from "../../../components/page"
import { QueryState } from "../../../components/query-state"
import { SaveForm } from "../../../components/save-form"
import { saveSetting, useSetting } from "../../../features/settings/use-setting"
import { readWholeNumber } from "../../../lib/whole-number"

const EXAMPLE_POUNDS = 50

interface Typed {
  value: { perPound: string; worthPence: string }
}

function toTyped({ value }: Setting<"points">): Typed {
  return { value: { perPound: String(value.perPound), worthPence: String(value.worthPence) } }
}

function toSetting({ value }: Typed): Setting<"points"> {
  return {
    value: {
      perPound: readWholeNumber(value.perPound),
      worthPence: readWholeNumber(value.worthPence),
    },
  }
}

function PointsForm({ stored }: { stored: Setting<"points"> }): ReactElement {
  const form = useForm({ defaultValues: toTyped(stored) })
  const { value } = toSetting({ value: useWatch({ control: form.control, name: "value" }) })
  const points = EXAMPLE_POUNDS * value.perPound
  const pence = points * value.worthPence
  return (
    <SaveForm
      form={form}
      save={async (typed, origin) =>
        toTyped(
          await saveSetting("points", toSetting(typed), {
            ...origin,
            base: toSetting(origin.base),
          }),
        )
      }
      successMessage="Reward points saved"
    >
      <FieldGroup title="Earning and spending" description="Points are spent as a discount.">
        <TextField
          control={form.control}
          name="value.perPound"
          label="Points for each whole £1"
          hint="From 0 to 100. With 0, no more points are earned."
          inputMode="numeric"
        />
        <TextField
          control={form.control}
          name="value.worthPence"
          label="Worth of a point, in pence"
          hint="From 1 to 100. It applies to points already earned too."
          inputMode="numeric"
        />
        {pence >= 0 && (
          <Text size="small" className="text-ui-fg-subtle md:col-span-2">
            £{EXAMPLE_POUNDS} of goods earns {points.toLocaleString("en-GB")} points, worth{" "}
            {formatPence(pence)}: {pence / EXAMPLE_POUNDS}% back.
          </Text>
        )}
      </FieldGroup>
    </SaveForm>
  )
}

export default function RewardPointsPage(): ReactElement {
  const points = useSetting("points")
  return (
    <Page title="Reward points" description="What shoppers with an account earn on their goods.">
      <QueryState query={points}>{(stored) => <PointsForm stored={stored} />}</QueryState>
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Reward points" }
