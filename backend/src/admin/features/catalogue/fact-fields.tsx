import type { ReactElement, ReactNode } from "react"
import { type Control, type FieldPathByValue, useController } from "react-hook-form"
import type { AnyFact } from "#contracts/catalogue/fact-kinds"
import { FORM_FACTS } from "#contracts/catalogue/facts"
import type { ProductForm } from "#contracts/catalogue/product-form"
import { CheckField } from "../../components/check-field"
import { ChoiceField } from "../../components/choice-field"
import { TextField } from "../../components/field"

interface ToggleProps {
  control: Control<ProductForm>
  name: FieldPathByValue<ProductForm, boolean>
  label: string
  hint?: string
}

export function Toggle({ control, name, ...labelling }: ToggleProps): ReactElement {
  const { field } = useController({ control, name })
  return <CheckField {...labelling} checked={field.value} onChange={field.onChange} />
}

/** The fields of those product facts that name this part of the form. */
export function FactFields({
  control,
  group,
}: {
  control: Control<ProductForm>
  group: NonNullable<NonNullable<AnyFact["field"]>["group"]>
}): ReactNode {
  return FORM_FACTS.map(([name, fact]) => {
    if (fact.field?.group !== group) return null
    const shared = { control, label: fact.field.label, hint: fact.field.hint }
    if (fact.kind === "flag")
      return <Toggle key={name} {...shared} name={name as ToggleProps["name"]} />
    const typed = { ...shared, name: name as FieldPathByValue<ProductForm, string>, optional: true }
    if (fact.kind === "text") return <TextField key={name} {...typed} />
    if (fact.kind === "number") return <TextField key={name} {...typed} inputMode="numeric" />
    if (fact.kind === "link")
      return <TextField key={name} {...typed} inputMode="url" spellCheck={false} />
    const choices = Object.entries(fact.choices).map(([value, { label }]) => ({ value, label }))
    // None comes first.
    return (
      <ChoiceField
        key={name}
        {...typed}
        choices={choices.toSorted((a, b) => Number(!b.value) - Number(!a.value))}
      />
    )
  })
}
