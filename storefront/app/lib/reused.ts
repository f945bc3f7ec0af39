import type { ReactNode } from "react"
import { createContext, createElement, useContext } from "react"

export interface PartSlots {
  claim(inputs: unknown[]): { slot: number; isKnown: boolean }
}

export const PART_TAG = "reused-part"

/** Null in the browser, and in development, where a component's code can change. */
export const PartsContext = createContext<PartSlots | null>(null)

/**
 * Lets the server use again the HTML that it made for the same `inputs`, for any shopper. They must
 * name the part and hold everything that it shows, what its hooks read included. Parts cannot nest.
 */
export function Reused({
  inputs,
  children,
}: {
  inputs: unknown[]
  children: ReactNode
}): ReactNode {
  const parts = useContext(PartsContext)
  if (!parts) return children
  const { slot, isKnown } = parts.claim(inputs)
  return createElement(PART_TAG, { slot }, isKnown ? null : children)
}
