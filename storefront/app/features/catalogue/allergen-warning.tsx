import type { ReactNode } from "react"
import type { Warned } from "#contracts/catalogue/product"

export function AllergenWarning({ of: { warning } }: { of: Warned }): ReactNode {
  return (
    warning && (
      <span className="my-1 block w-fit rounded-md bg-blush px-1.5 py-0.5 text-xs font-medium wrap-anywhere whitespace-normal text-red-dark">
        {warning}
      </span>
    )
  )
}
