import type { ReactElement } from "react"
import type { Control } from "react-hook-form"
import { useController } from "react-hook-form"
import type { ProductForm } from "#contracts/catalogue/product-form"
import { CheckField } from "../../components/check-field"
import { ChoiceField } from "../../components/choice-field"
import { FieldGroup } from "../../components/field"
import { useChargesVat } from "../../lib/use-charges-vat"

const VAT_CLASSES = [
  { value: "standard", label: "Standard rate" },
  { value: "reduced", label: "Reduced rate (5%)" },
  { value: "zero", label: "Zero-rated" },
]
const PROMOTIONS = [
  { value: "", label: "None" },
  { value: "bundle", label: "Bundle" },
  { value: "freeDelivery", label: "Free delivery" },
]

interface ToggleProps {
  control: Control<ProductForm>
  name: "ageRestricted" | "published"
  label: string
  hint: string
}

function Toggle({ control, name, ...labelling }: ToggleProps): ReactElement {
  const { field } = useController({ control, name })
  return <CheckField {...labelling} checked={field.value} onChange={field.onChange} />
}

export function SellingFields({ control }: { control: Control<ProductForm> }): ReactElement {
  const chargesVat = useChargesVat()
  return (
    <FieldGroup title="Selling it">
      {chargesVat && (
        <ChoiceField
          control={control}
          name="vat"
          label="VAT class"
          choices={VAT_CLASSES}
          hint="Most food is zero-rated. Sweets, crisps and soft drinks are not"
        />
      )}
      <ChoiceField
        control={control}
        name="promotion"
        label="Promotion"
        optional
        choices={PROMOTIONS}
        hint="For a sale price, use a price list"
      />
      <Toggle
        control={control}
        name="ageRestricted"
        label="Age restricted"
        hint="For alcohol and knives. Checkout asks for the buyer's age"
      />
      <Toggle
        control={control}
        name="published"
        label="Available"
        hint="Untick this to hide it from shoppers"
      />
    </FieldGroup>
  )
}
