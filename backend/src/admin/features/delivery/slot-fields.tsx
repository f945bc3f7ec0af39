import { Trash } from "@medusajs/icons"
import { Hint, IconButton } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type UseFormReturn, useFieldArray, useFormState, useWatch } from "react-hook-form"
import { describeDaysBefore } from "#contracts/delivery/describe-plan"
import { DEFAULT_PLAN } from "#contracts/delivery/plan"
import { CheckField } from "../../components/check-field"
import { ChoiceField } from "../../components/choice-field"
import { TextField } from "../../components/field"
import { ClosedDayFields } from "./closed-day-fields"
import { AddButton } from "./list-buttons"
import type { OptionValues, SlotRow } from "./option-values"
import { SettingsGroup } from "./settings-group"
import { WeekdayField } from "./weekday-field"

const FIRST_SLOT: SlotRow = {
  ...{ weekdays: DEFAULT_PLAN.dispatchDays, from: "10:00", to: "12:00" },
  ...{ capacity: "6", pricePence: "", cutOffDaysBefore: "1", cutOff: "18:00" },
}

const DAYS_BEFORE = Array.from({ length: 8 }, (_, days) => ({
  value: String(days),
  label: describeDaysBefore(days),
}))

/** As the last, for as long again, from when that ends. */
function slotAfter(last: SlotRow | undefined): SlotRow {
  if (!last) return FIRST_SLOT
  const at = (time: string): number => Date.parse(`1970-01-01T${time}Z`)
  const end = new Date(2 * at(last.to) - at(last.from))
  return {
    ...last,
    from: last.to,
    to: end.getUTCDate() === 1 ? end.toISOString().slice(11, 16) : "",
  }
}

export function SlotFields({ form }: { form: UseFormReturn<OptionValues> }): ReactElement {
  const { control } = form
  const { fields, append, remove } = useFieldArray({ control, name: "slots" })
  const [kind, onHolidays] = useWatch({ control, name: ["kind", "slotsOnBankHolidays"] })
  const error = useFormState({ control, name: "slots" }).errors.slots?.message
  return (
    <>
      <SettingsGroup
        title="Weekly slots"
        description={`${kind === "van" ? "Shoppers" : "With none, shoppers collect when it is ready. Otherwise they"} pick one from the next two weeks. Capacity is in orders, for each day. An empty price is the option's cost.`}
      >
        {fields.map(({ id }, index) => (
          <div
            key={id}
            role="group"
            aria-label={`Slot ${index + 1}`}
            className="bg-ui-bg-base relative col-span-full grid grid-cols-2 gap-3 rounded-lg border p-3 sm:grid-cols-3 xl:grid-cols-6"
          >
            <WeekdayField control={control} name={`slots.${index}.weekdays`} label="Days" />
            <TextField control={control} name={`slots.${index}.from`} label="From" type="time" />
            <TextField control={control} name={`slots.${index}.to`} label="To" type="time" />
            <TextField
              control={control}
              name={`slots.${index}.capacity`}
              label="Capacity"
              inputMode="numeric"
            />
            <TextField
              control={control}
              name={`slots.${index}.pricePence`}
              label="Price (£)"
              inputMode="decimal"
              optional
            />
            <TextField
              control={control}
              name={`slots.${index}.cutOff`}
              label="Cut-off"
              type="time"
            />
            <ChoiceField
              control={control}
              name={`slots.${index}.cutOffDaysBefore`}
              label="Cut-off day"
              choices={DAYS_BEFORE}
            />
            <IconButton
              type="button"
              size="small"
              variant="transparent"
              className="absolute top-2 right-2"
              aria-label={`Remove slot ${index + 1}`}
              onClick={() => remove(index)}
            >
              <Trash />
            </IconButton>
          </div>
        ))}
        {error && (
          <Hint variant="error" role="alert" className="col-span-full">
            {error}
          </Hint>
        )}
        <AddButton
          label="Add a slot"
          onClick={() => {
            if (error) form.clearErrors("slots")
            append(slotAfter(form.getValues("slots").at(-1)))
          }}
        />
      </SettingsGroup>
      {fields.length > 0 && (
        <SettingsGroup
          title="Closed days"
          description="Besides the shop's own. The slot diary closes a day too, and shows the orders in it."
        >
          <div className="col-span-full">
            <CheckField
              label="Open on bank holidays"
              checked={onHolidays}
              onChange={(isOpen) => form.setValue("slotsOnBankHolidays", isOpen)}
            />
          </div>
          <ClosedDayFields control={control} />
        </SettingsGroup>
      )}
    </>
  )
}
