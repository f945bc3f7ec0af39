import { Plus } from "@medusajs/icons"
import { Button, Checkbox, Label, Text } from "@medusajs/ui"
import { type ReactElement, useId } from "react"
import { type Control, useController, useFieldArray, useWatch } from "react-hook-form"
import { FieldGroup, TextField } from "../../components/field"
import { useChargesVat } from "../vat/use-charges-vat"
import type { FormValues } from "./form-values"
import { PRESETS } from "./presets"

interface AreaProps {
  control: Control<FormValues>
  index: number
  onRemove: () => void
}

function Area({ control, index, onRemove }: AreaProps): ReactElement {
  const checkboxId = useId()
  const chargesVat = useChargesVat()
  const { field: excluded } = useController({ control, name: `areas.${index}.excluded` })
  return (
    <div
      role="group"
      aria-label={`Area ${index + 1}`}
      className="grid gap-4 rounded-lg border p-4 md:col-span-2 md:grid-cols-2"
    >
      <TextField
        control={control}
        name={`areas.${index}.name`}
        label="Area name"
        hint="Shoppers see this."
      />
      {!excluded.value && (
        <TextField
          control={control}
          name={`areas.${index}.surcharge`}
          label="Surcharge (£)"
          hint={chargesVat ? "For each order, VAT included." : "For each order."}
          inputMode="decimal"
        />
      )}
      <TextField
        control={control}
        name={`areas.${index}.districts`}
        label="Districts"
        hint="Whole areas (BT), districts (PA2) or ranges (PA20-49), with commas between. PA2 does not include PA20."
        rows={3}
        spellCheck={false}
        className="md:col-span-2"
      />
      <div className="flex items-center justify-between gap-4 md:col-span-2">
        <div className="flex items-center gap-2">
          <Checkbox
            id={checkboxId}
            checked={excluded.value}
            onCheckedChange={(checked) => excluded.onChange(checked === true)}
          />
          <Label htmlFor={checkboxId} size="small">
            Do not deliver here
          </Label>
        </div>
        <Button
          type="button"
          size="small"
          variant="secondary"
          aria-label={`Remove area ${index + 1}`}
          onClick={onRemove}
        >
          Remove
        </Button>
      </div>
    </div>
  )
}

export function AreaFields({ control }: { control: Control<FormValues> }): ReactElement {
  const { fields, append, remove } = useFieldArray({ control, name: "areas" })
  const areas = useWatch({ control, name: "areas" })
  const chargesVat = useChargesVat()
  const choices = [
    ...PRESETS.filter(
      ({ name, districts }) =>
        !areas.some((area) => area.name === name || area.districts === districts),
    ),
    { name: "", districts: "" },
  ]

  function add(area: (typeof choices)[number]): void {
    const focusName = `areas.${fields.length}.${area.name ? "surcharge" : "name"}`
    append({ ...area, excluded: false, surcharge: "" }, { focusName })
  }

  return (
    <FieldGroup
      title="Areas"
      description="A surcharge is added to every delivery option, free ones too, and a free-delivery code never waives it. Where areas overlap, not delivering wins, and then the highest surcharge."
    >
      {fields.length === 0 && (
        <Text size="small" className="md:col-span-2">
          You deliver to every UK postcode, and to Jersey and Guernsey, with no surcharge.
        </Text>
      )}
      {fields.map(({ id }, index) => (
        <Area key={id} control={control} index={index} onRemove={() => remove(index)} />
      ))}
      <div className="flex flex-wrap gap-2 md:col-span-2">
        {choices.map((area) => (
          <Button
            key={area.name}
            type="button"
            size="small"
            variant="secondary"
            aria-label={`Add ${area.name || "another area"}`}
            onClick={() => add(area)}
          >
            <Plus aria-hidden />
            {area.name || "Another area"}
          </Button>
        ))}
      </div>
      <Text size="small" className="text-ui-fg-subtle md:col-span-2">
        The named areas come with their usual districts filled in. Carriers differ, so check them
        against your own carrier's list. A parcel to Jersey or Guernsey needs a customs form
        {chargesVat ? ", and is sold without UK VAT." : "."}
      </Text>
    </FieldGroup>
  )
}
