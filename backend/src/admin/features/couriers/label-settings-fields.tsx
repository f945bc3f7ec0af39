import { Input } from "@medusajs/ui"
import type { ReactElement } from "react"
import { londonClock } from "#contracts/common/dates"
import { LABEL_FORMATS, type LabelFormat } from "#contracts/couriers/labels"
import { Field } from "../../components/field"
import { Choice } from "../orders/choice"
import type { LabelSettings } from "./use-label-settings"

const PACKAGING = [
  ["boxGrams", "Packaging (g)", "Added to each parcel."],
  ["coldGrams", "Cold packaging (g)", "Added as well, for cold goods."],
] as const

interface LabelSettingsFieldsProps {
  settings: LabelSettings
  errors: Partial<Record<string, string>>
  onChange: (change: Partial<LabelSettings>) => void
}

export function LabelSettingsFields({
  settings,
  errors,
  onChange,
}: LabelSettingsFieldsProps): ReactElement {
  const today = londonClock(new Date()).day
  return (
    <div className="grid gap-4 px-6 py-4 sm:grid-cols-2 xl:grid-cols-4">
      <Choice
        label="File for"
        values={Object.keys(LABEL_FORMATS) as LabelFormat[]}
        nameOf={(format) => LABEL_FORMATS[format]}
        value={settings.format}
        onChange={(format) => onChange({ format })}
      />
      <Field label="Parcels leave on" error={errors.day}>
        {(aria) => (
          <Input
            {...aria}
            type="date"
            min={today}
            defaultValue={today}
            onChange={({ target }) => onChange({ day: target.value })}
          />
        )}
      </Field>
      <div className="grid grid-cols-2 gap-4 sm:col-span-2">
        {PACKAGING.map(([name, label, hint]) => (
          <Field key={name} label={label} hint={hint} error={errors[name]}>
            {(aria) => (
              <Input
                {...aria}
                inputMode="numeric"
                autoComplete="off"
                value={settings[name]}
                onChange={({ target }) => onChange({ [name]: target.value })}
              />
            )}
          </Field>
        ))}
      </div>
    </div>
  )
}
