import type { ReactElement } from "react"
import { type Control, type UseFormReturn, useFieldArray, useWatch } from "react-hook-form"
import { CARRIER_NAMES } from "#contracts/delivery/carriers"
import { KIND_NAMES } from "#contracts/delivery/plan"
import { CheckField } from "../../components/check-field"
import { ChoiceField } from "../../components/choice-field"
import { TextField } from "../../components/field"
import { AddButton, RemoveButton } from "./list-buttons"
import { booksSlots, type OptionValues } from "./option-values"
import { SettingsGroup } from "./settings-group"
import { SlotFields } from "./slot-fields"
import { TemperatureFields } from "./temperature-fields"
import { WeekdayField } from "./weekday-field"

interface FormProps {
  form: UseFormReturn<OptionValues>
}

const KIND_HINTS: Record<OptionValues["kind"], string> = {
  courier: "Parcels that a carrier takes.",
  van: "You deliver, in a slot that the shopper picks.",
  collection: "For Click & Collect. Shoppers are sent to the address in Shop details.",
}

function choicesOf(names: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(names).map(([value, label]) => ({ value, label }))
}

function TimingFields({ form }: FormProps): ReactElement {
  const { control } = form
  const [kind, saturdays, time] = useWatch({ control, name: ["kind", "saturdays", "time"] })
  const isSent = kind === "courier"
  const days = isSent ? "days in transit" : "days until ready"
  return (
    <SettingsGroup
      title="Timing"
      description={`Estimated Delivery is kept in step with these.${time && ` It reads "${time}".`}`}
    >
      <WeekdayField
        control={control}
        name="dispatchDays"
        label={isSent ? "Dispatch days" : "Packing days"}
      />
      <TextField
        control={control}
        name="cutOff"
        label="Cut-off"
        type="time"
        hint="A later order waits for the next of those days."
      />
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <TextField
          control={control}
          name="days.least"
          label={`Fewest ${days}`}
          inputMode="numeric"
          hint="0 is the same day."
          optional
        />
        <TextField
          control={control}
          name="days.most"
          label={`Most ${days}`}
          inputMode="numeric"
          hint="With neither, no date is promised."
          optional
        />
      </div>
      <CheckField
        label={isSent ? "Delivers on Saturdays" : "Can be ready on Saturdays"}
        checked={saturdays}
        onChange={(isOn) => form.setValue("saturdays", isOn)}
      />
    </SettingsGroup>
  )
}

function WeightFields({ control }: { control: Control<OptionValues> }): ReactElement {
  const { fields, append, remove } = useFieldArray({ control, name: "weightBands" })
  return (
    <SettingsGroup
      title="Weight"
      description="An order pays the extra charge of the highest band that it is over, even if its delivery is free."
    >
      <TextField
        control={control}
        name="maxGrams"
        label="Weight limit (kg)"
        inputMode="decimal"
        hint="A heavier order is not offered this option."
        optional
      />
      {fields.map(({ id }, index) => (
        <div
          key={id}
          role="group"
          aria-label={`Weight band ${index + 1}`}
          className="flex items-start gap-2 md:col-start-1"
        >
          <TextField
            control={control}
            name={`weightBands.${index}.overGrams`}
            label="Over (kg)"
            inputMode="decimal"
            className="flex-1"
          />
          <TextField
            control={control}
            name={`weightBands.${index}.extraPence`}
            label="Extra (£)"
            inputMode="decimal"
            className="flex-1"
          />
          <RemoveButton label={`Remove weight band ${index + 1}`} onClick={() => remove(index)} />
        </div>
      ))}
      <AddButton
        label="Add a weight band"
        onClick={() => append({ overGrams: "", extraPence: "" })}
      />
    </SettingsGroup>
  )
}

function CarrierFields({ control }: { control: Control<OptionValues> }): ReactElement {
  return (
    <SettingsGroup
      title="Courier"
      description="For the courier's file, and the shopper's tracking link."
    >
      <ChoiceField
        control={control}
        name="carrier"
        label="Carrier"
        choices={choicesOf({ "": "Not set", ...CARRIER_NAMES })}
        optional
      />
      <TextField
        control={control}
        name="service"
        label="Service code"
        hint="As your account with the carrier names it."
        optional
      />
      <TextField
        control={control}
        name="parcelGrams"
        label="Heaviest parcel (kg)"
        inputMode="decimal"
        hint="A heavier order goes as several parcels."
      />
    </SettingsGroup>
  )
}

/** Only what applies to the option's kind. */
export function MoreSettings({ form, zone }: FormProps & { zone: string | null }): ReactElement {
  const { control } = form
  const [kind, slots] = useWatch({ control, name: ["kind", "slots"] })
  const zoned = zone ? ` Its zone under Locations & Shipping also limits it to ${zone}.` : ""
  return (
    <>
      <div className="grid gap-4 py-4 md:grid-cols-2">
        <ChoiceField
          control={control}
          name="kind"
          label="Kind"
          choices={choicesOf(KIND_NAMES)}
          hint={KIND_HINTS[kind]}
        />
        <TextField
          control={control}
          name="districts"
          label="Postcodes"
          placeholder="Everywhere"
          hint={`The areas, districts and ranges that can have it, such as LS1-LS17, BD3, WF.${zoned}`}
          spellCheck={false}
          optional
        />
        <TextField
          control={control}
          name="minimumPence"
          label="Minimum order (£)"
          inputMode="decimal"
          optional
        />
      </div>
      {kind !== "courier" && <SlotFields form={form} />}
      {!booksSlots({ kind, slots }) && <TimingFields form={form} />}
      <TemperatureFields control={control} />
      {kind !== "collection" && <WeightFields control={control} />}
      {kind === "courier" && <CarrierFields control={control} />}
    </>
  )
}
