import type { Substitutes } from "#contracts/cart/stored-cart"

export const ALL_FIELD = "substituteAll"
/** What that tick showed when the page was drawn. Only a form with the ticks has it. */
export const SHOWN_FIELD = "shownSubstitutes"
export const LINE_FIELD = "substitute."
export const COUNT_FIELD = "substituteLines"

/** What a sent form allows. A change of the tick for everything carries the others with it. */
export function readSubstitutes(form: Record<string, unknown>): Substitutes | undefined {
  if (!(SHOWN_FIELD in form)) return undefined
  const ticked = Object.keys(form).flatMap((name) =>
    name.startsWith(LINE_FIELD) ? name.slice(LINE_FIELD.length) : [],
  )
  const [wasAll, isAll] = [form[SHOWN_FIELD] === "all", ALL_FIELD in form]
  const isEveryLine = ticked.length === Number(form[COUNT_FIELD])
  if (isAll && (!wasAll || isEveryLine)) return "all"
  return wasAll && isEveryLine ? [] : ticked
}
