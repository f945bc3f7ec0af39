import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type UseFormReturn, useWatch } from "react-hook-form"
import { DIETARY_MARKS } from "#contracts/labels/food-label"
import type { LabelForm } from "#contracts/labels/label-form"
import { CheckField } from "../../components/check-field"
import { TextField } from "../../components/field"
import { AllergenFields } from "./allergen-fields"

const CHANGED = { shouldDirty: true }
const SHARED = ["storage", "origin", "business"] as const

interface LabelFieldsProps {
  form: UseFormReturn<LabelForm>
  verdict: string
  /** The label saved just before, which is often from the same maker. */
  previous?: LabelForm
}

export function LabelFields({
  form: { control, setValue, formState },
  verdict,
  previous,
}: LabelFieldsProps): ReactElement {
  const [isFood, dietary, nutrition] = useWatch({
    control,
    name: ["isFood", "dietary", "nutrition"],
  })
  return (
    <div className="flex flex-col gap-y-4 p-6">
      <CheckField
        label="This is food or drink"
        hint={`Anything else needs no label, and gets no allergen warnings. ${isFood === formState.defaultValues?.isFood ? verdict : ""}`}
        checked={isFood}
        onChange={(checked) => setValue("isFood", checked, CHANGED)}
      />
      {isFood && (
        <>
          <TextField
            control={control}
            name="ingredients"
            label="Ingredients"
            rows={4}
            hint="As on the pack. Confirmed allergens are made bold. Put **stars** around any that the shop misses."
          />
          <AllergenFields control={control} />
          <TextField
            control={control}
            name="nutrition"
            label="Nutrition"
            rows={5}
            placeholder={"Typical values: per 100 g\nEnergy: 250 kJ / 60 kcal\nFat: 0.5 g"}
            hint="One “label: value” to a line, or JSON."
          />
          <div className="flex flex-wrap gap-2 empty:hidden">
            {!nutrition && (
              <Button
                type="button"
                size="small"
                variant="secondary"
                onClick={() =>
                  setValue("nutrition", "Declaration: Not required for this food", CHANGED)
                }
              >
                Nutrition is exempt
              </Button>
            )}
            {previous?.isFood && (
              <Button
                type="button"
                size="small"
                variant="secondary"
                onClick={() => SHARED.forEach((name) => setValue(name, previous[name], CHANGED))}
              >
                Copy the last storage, origin and business
              </Button>
            )}
          </div>
          <TextField control={control} name="storage" label="Storage" rows={2} />
          <TextField control={control} name="origin" label="Origin" />
          <TextField
            control={control}
            name="business"
            label="Responsible business"
            rows={2}
            hint="The name and UK address of the maker or importer."
          />
          <TextField
            control={control}
            name="netQuantity"
            label="Net quantity"
            optional
            hint="Shown in place of the pack size, for every size."
          />
          <TextField
            control={control}
            name="alcoholPercent"
            label="Alcohol strength, % vol"
            optional
            inputMode="decimal"
          />
          <div role="group" aria-label="Dietary marks" className="flex flex-wrap gap-4 capitalize">
            {DIETARY_MARKS.map((mark) => (
              <CheckField
                key={mark}
                label={mark}
                checked={dietary.includes(mark)}
                onChange={(checked) =>
                  setValue(
                    "dietary",
                    checked ? [...dietary, mark] : dietary.filter((other) => other !== mark),
                    CHANGED,
                  )
                }
              />
            ))}
          </div>
        </>
      )}
    </div>
  )
}
