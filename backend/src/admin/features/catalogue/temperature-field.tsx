import { type ReactElement, useMemo } from "react"
import { type Control, useWatch } from "react-hook-form"
import {
  describeGuess,
  guessTemperature,
  type OtherClues,
  shelvesOf,
} from "#contracts/catalogue/guess-temperature"
import type { ProductForm } from "#contracts/catalogue/product-form"
import { TEMPERATURE_NAMES, TEMPERATURES } from "#contracts/catalogue/temperature"
import { ChoiceField } from "../../components/choice-field"
import { useReply } from "../../lib/use-reply"

const NO_CLUES: OtherClues = { storage: "", isFood: null, type: null, tags: [] }
const STATED = TEMPERATURES.map((value) => ({ value, label: TEMPERATURE_NAMES[value] }))
const HINT = "Chilled and frozen goods are offered only the deliveries that can carry them"

/** Its first choice says what the shop would work out from the form as it stands. */
export function TemperatureField({
  control,
  clues = NO_CLUES,
}: {
  control: Control<ProductForm>
  clues?: OtherClues
}): ReactElement {
  const [name, nativeName, packs, primaryId, categoryIds, stated] = useWatch({
    control,
    name: ["name", "nativeName", "packs", "primaryCategoryId", "categoryIds", "temperature"],
  })
  const { data: categories } = useReply("GET /admin/shop-categories", {})
  const shelves = useMemo(() => categories && shelvesOf(categories), [categories])
  const guess =
    shelves &&
    guessTemperature({
      ...{ ...clues, name, nativeName },
      sizes: packs.map(({ size }) => size),
      shelves: [primaryId, ...categoryIds].flatMap((id) => shelves[id] ?? []),
    })
  const automatic = guess ? `Automatic: ${describeGuess(guess)}` : "Automatic"
  const isAtOdds = stated && guess?.from === "label" && guess.temperature !== stated
  return (
    <ChoiceField
      control={control}
      name="temperature"
      label="Temperature"
      choices={[{ value: "", label: automatic }, ...STATED]}
      hint={isAtOdds ? `Its label says otherwise: “${clues.storage}”` : HINT}
    />
  )
}
