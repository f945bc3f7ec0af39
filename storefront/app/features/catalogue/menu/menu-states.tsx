import type { ReactNode } from "react"
import { useRootData } from "~/lib/root-data"
import { TopCategories } from "./top-categories"

function note(text: string): ReactNode {
  return (
    <p role="status" className="p-5 text-sm text-muted md:h-100 md:w-70">
      {text}
    </p>
  )
}

function Failed(): ReactNode {
  return (
    <>
      <p role="status" className="px-5 pt-5 text-sm text-muted md:w-70">
        <span className="block text-red-dark">Error loading categories</span> Trying again…
      </p>
      <TopCategories categories={useRootData().categories} />
    </>
  )
}

export const MENU_STATES = {
  loading: note("Loading categories..."),
  failed: <Failed />,
  empty: note("No categories found"),
}
