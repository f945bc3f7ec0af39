import { type ComponentType, createContext, createElement, type ReactNode, useContext } from "react"

export interface PartSlots {
  /** Notes a part for rendering after the page, and gives its place in the list. */
  claim(name: string, Part: ComponentType, props: object): number
}

export const PART_TAG = "reused-part"

/** Null in the browser. */
export const PartsContext = createContext<PartSlots | null>(null)

/** Refuses a function, and so a date, a map or anything else with methods: JSON would lose them. */
export type Plain<Value> = Value extends (...args: never[]) => unknown
  ? never
  : { [Key in keyof Value]: Plain<Value[Key]> }

let parts = 0

/**
 * Lets the server use a component's HTML again for any shopper. It is rendered apart from the page,
 * from the JSON of its props, so a hook that asks for the page's data throws. `useId` cannot be used.
 */
export function reused<Props extends object>(
  Part: ComponentType<Props>,
): ComponentType<Plain<Props>> {
  const name = String(parts++)
  return function Reused(props: Props): ReactNode {
    const slot = useContext(PartsContext)?.claim(name, Part as ComponentType, props)
    return slot === undefined ? createElement(Part, props) : createElement(PART_TAG, { slot })
  } as ComponentType<Props> & ComponentType<Plain<Props>>
}
