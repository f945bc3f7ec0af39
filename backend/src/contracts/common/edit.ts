export type Side = "mine" | "theirs"

/** A value as a form first showed it, as its user has left it, and as it is stored now. */
export interface Versions<Value> {
  base: Value
  mine: Value
  theirs: Value
}

/** What a staff form sends beside its fields. A caller that sends none of it saves every field. */
export interface Origin<Values> {
  /** The fields as the form first showed them. */
  base: Values
  /** Whose value to keep, by the id of a clash that the sender has been shown. */
  choices?: Record<string, Side>
  /** The same until the form is saved, so that it adds one record however often it is sent. */
  formId?: string
}

/** In `choices`, stands for every clash that is not named. */
export const ANY_CLASH = "*"

/** A field that the sender and someone else have both changed, to different values. */
export interface Clash {
  /** Another as soon as their value changes again, so nobody saves over what they have not seen. */
  id: string
  label: string
  /** What is saved now, in words. */
  theirs: string
}
