import { Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type Control, useFormState, useWatch } from "react-hook-form"
import { Link } from "react-router-dom"
import type { ProductForm } from "#contracts/catalogue/product-form"
import { chargedPence, stepGramsOf } from "#contracts/catalogue/sold-by-weight"
import { formatGrams, worthOfGrams } from "#contracts/catalogue/weighed"
import { formatPence } from "#contracts/common/money"
import { ChoiceField } from "../../components/choice-field"
import { readPounds } from "../../lib/pounds"
import { useSetting } from "../settings/use-setting"

const CHOICES = [
  { value: "", label: "Each" },
  { value: "weight", label: "Weight" },
]

export function SoldByField({ control }: { control: Control<ProductForm> }): ReactElement {
  const soldBy = useWatch({ control, name: "soldBy" })
  const { defaultValues } = useFormState({ control, name: "soldBy" })
  const wasWeighed = defaultValues?.soldBy === "weight"
  const hint = soldBy
    ? "Every price is per kg, including sale, trade and reduced ones. It is weighed when it is picked"
    : wasWeighed && "Every price is now for one pack, including sale, trade and reduced ones"
  return (
    <ChoiceField control={control} name="soldBy" label="Sold by" choices={CHOICES} hint={hint} />
  )
}

/** What the typed weight and price come to for a shopper. */
export function StepPrice({
  control,
  index,
}: {
  control: Control<ProductForm>
  index: number
}): ReactElement {
  const { size, price } = useWatch({ control, name: `packs.${index}` })
  const ceilingPercent = useSetting("weighed").data?.value.ceilingPercent
  const [stepGrams, perKgPence] = [stepGramsOf(size), readPounds(price)]
  const entered = { pounds: perKgPence / 100, includesVat: true }
  return (
    <Text size="small" className="text-ui-fg-subtle self-center max-md:col-span-2">
      {stepGrams && perKgPence > 0 && ceilingPercent !== undefined
        ? `${formatGrams(stepGrams)} costs ${formatPence(worthOfGrams({ perKgPence }, stepGrams))}. Shoppers pay ${formatPence(chargedPence({ byWeight: { stepGrams, ceilingPercent } }, entered, 0))}, and get the difference back. `
        : "Shoppers pay for a little over this weight, and get the difference back. "}
      <Link to="/shop-products/by-weight" className="text-ui-fg-interactive hover:underline">
        Change the ceiling
      </Link>
    </Text>
  )
}
