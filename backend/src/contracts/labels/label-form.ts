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
  isFood: boolean
  /** A sentence that says why it is or is not counted as food. */
  verdict: string
}

export const LABEL_LISTS = ["incomplete", "notFood"] as const

export type LabelList = (typeof LABEL_LISTS)[number]

export interface EditedLabel extends LabelQueueRow {
  form: LabelForm
}
