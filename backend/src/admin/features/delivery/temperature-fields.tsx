import { Hint } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type Control, useController, useWatch } from "react-hook-form"
import { TEMPERATURE_NAMES, TEMPERATURES } from "#contracts/catalogue/temperature"
import { carriedBy, coldDispatchDays } from "#contracts/delivery/cold-chain"
import { describeWeekdays } from "#contracts/delivery/describe-plan"
import { temperaturesOf } from "#contracts/delivery/plan"
import { CheckField } from "../../components/check-field"
import { TextField } from "../../components/field"
import { inUsualOrder, type OptionValues, readDays } from "./option-values"
import { SettingsGroup } from "./settings-group"

const LIST = new Intl.ListFormat("en-GB")

function meaningOf(values: OptionValues): string {
  const plan = { ...values, days: readDays(values.days) }
  const [wanted, carried] = [temperaturesOf(plan), carriedBy(plan)]
  if (wanted.length > carried.length)
    return "It cannot carry cold goods: with these dispatch days and days in transit, they could wait in a depot over a weekend."
  if (carried.length === 0) return "It carries nothing."
  if (carried.join() === "ambient")
    return `It carries ambient goods only${plan.carries ? "" : ", because it does not promise to arrive by the next day"}.`
  const leaving = ` Cold orders leave on ${describeWeekdays(coldDispatchDays(plan))}, and never wait in a depot over a weekend or a bank holiday.`
  return `It carries ${LIST.format(carried)} goods.${plan.kind === "courier" ? leaving : ""}`
}

export function TemperatureFields({ control }: { control: Control<OptionValues> }): ReactElement {
  const values = useWatch({ control }) as OptionValues
  const { field, fieldState } = useController({ control, name: "carries" })
  const chosen = field.value
  const carried = carriedBy({ ...values, days: readDays(values.days) })
  return (
    <SettingsGroup title="Temperatures">
      <div className="flex flex-col gap-y-3">
        <CheckField
          label="Automatic"
          hint="Cold goods go only by next-day courier, van or collection."
          checked={!chosen}
          onChange={(isAutomatic) => field.onChange(isAutomatic ? null : carried)}
        />
        {chosen && (
          <div className="flex flex-wrap gap-x-6 gap-y-2">
            {TEMPERATURES.map((temperature) => (
              <CheckField
                key={temperature}
                label={TEMPERATURE_NAMES[temperature]}
                checked={chosen.includes(temperature)}
                onChange={(isOn) =>
                  field.onChange(
                    isOn
                      ? inUsualOrder([...chosen, temperature])
                      : chosen.filter((other) => other !== temperature),
                  )
                }
              />
            ))}
          </div>
        )}
        {fieldState.error ? (
          <Hint variant="error" role="alert">
            {fieldState.error.message}
          </Hint>
        ) : (
          <p role="status" className="txt-small">
            {meaningOf(values)}
          </p>
        )}
      </div>
      {(values.coldPackPence || carried.some((temperature) => temperature !== "ambient")) && (
        <TextField
          control={control}
          name="coldPackPence"
          label="Cold-pack fee (£)"
          inputMode="decimal"
          hint="Once for an order with chilled or frozen goods, even if its delivery is free."
          optional
        />
      )}
    </SettingsGroup>
  )
}
