import type { FoodLabel } from "./food-label"

/** A label as staff type it. */
export interface LabelForm extends Omit<FoodLabel, "isFood" | "nutrition" | "alcoholPercent"> {
  isFood: boolean
  ingredients: string
  nutrition: string
  alcoholPercent: string
}

export interface LabelQueueRow {
  id: string
  name: string
  lacks: string[]
}

export interface EditedLabel extends LabelQueueRow {
  form: LabelForm
}
