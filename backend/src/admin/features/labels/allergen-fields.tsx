import { Button, clx, Hint, Text } from "@medusajs/ui"
import { type ReactElement, useMemo } from "react"
import { type Control, useController, useWatch } from "react-hook-form"
import { type AllergenSuggestion, suggestAllergens } from "#contracts/labels/allergen-suggestions"
import {
  type Allergen,
  ALLERGEN_NAMES,
  ALLERGENS,
  type AllergenState,
} from "#contracts/labels/food-label"
import type { LabelForm } from "#contracts/labels/label-form"

const STATES: [AllergenState, string][] = [
  ["contains", "Contains"],
  ["mayContain", "May contain"],
  ["free", "Free"],
  ["unknown", "Unknown"],
]

const EVIDENCE = { named: "Suggested by", trace: "Traces suggested by", often: "Often in" }

function hintFor({ evidence, words }: AllergenSuggestion, state: AllergenState): ReactElement {
  const disagrees = evidence !== "often" && state === "free"
  return (
    <Hint
      variant={disagrees ? "error" : "info"}
      className={clx(state === "unknown" && "text-ui-tag-orange-text")}
    >
      {disagrees ? "Marked free, but the list has" : EVIDENCE[evidence]} “{words.join("”, “")}”
    </Hint>
  )
}

export function AllergenFields({ control }: { control: Control<LabelForm> }): ReactElement {
  const { field } = useController({ control, name: "allergens" })
  const ingredients = useWatch({ control, name: "ingredients" })
  const suggestions = useMemo(() => suggestAllergens(ingredients), [ingredients])
  const suggestionFor = (allergen: Allergen): AllergenSuggestion | undefined =>
    suggestions.find((suggestion) => suggestion.allergen === allergen)

  const unknown = ALLERGENS.filter((allergen) => field.value[allergen] === "unknown")
  // A guess is in neither group, so it has to be answered by hand.
  const listed = unknown.filter(
    (allergen) => (suggestionFor(allergen)?.evidence ?? "often") !== "often",
  )
  const unmentioned = unknown.filter((allergen) => !suggestionFor(allergen))

  function set(allergens: Allergen[], stateOf: (allergen: Allergen) => AllergenState): void {
    field.onChange({
      ...field.value,
      ...Object.fromEntries(allergens.map((allergen) => [allergen, stateOf(allergen)])),
    })
  }

  return (
    <div role="group" aria-label="Allergens" className="flex flex-col gap-y-2">
      <Text size="small" weight="plus">
        Allergens
      </Text>
      <Hint>
        Suggestions can miss things. Check each one against the pack: shoppers see only what you
        choose.
      </Hint>
      <div className="flex flex-wrap gap-2">
        <Button
          type="button"
          size="small"
          variant="secondary"
          disabled={listed.length === 0}
          onClick={() =>
            set(listed, (allergen) =>
              suggestionFor(allergen)?.evidence === "trace" ? "mayContain" : "contains",
            )
          }
        >
          Confirm {listed.length} suggested
        </Button>
        <Button
          type="button"
          size="small"
          variant="secondary"
          disabled={unmentioned.length === 0}
          onClick={() => set(unmentioned, () => "free")}
        >
          Mark {unmentioned.length} unmentioned as free
        </Button>
      </div>
      <div className="divide-y">
        {ALLERGENS.map((allergen) => {
          const suggestion = suggestionFor(allergen)
          return (
            <div
              key={allergen}
              role="radiogroup"
              aria-label={ALLERGEN_NAMES[allergen]}
              className="flex flex-wrap items-center justify-between gap-x-3 py-1.5"
            >
              <div className="min-w-0 flex-1 basis-32">
                <Text size="small">{ALLERGEN_NAMES[allergen]}</Text>
                {suggestion && hintFor(suggestion, field.value[allergen])}
              </div>
              <div className="flex flex-wrap gap-x-3">
                {STATES.map(([state, name]) => (
                  <label
                    key={state}
                    className="txt-compact-xsmall flex cursor-pointer items-center gap-x-1 py-1"
                  >
                    <input
                      type="radio"
                      name={allergen}
                      checked={field.value[allergen] === state}
                      onChange={() => set([allergen], () => state)}
                    />
                    {name}
                  </label>
                ))}
              </div>
            </div>
          )
        })}
      </div>
    </div>
  )
}
