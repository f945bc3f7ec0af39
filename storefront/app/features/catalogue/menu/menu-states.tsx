import type { ReactNode } from "react"

function note(text: string): ReactNode {
  return (
    <p role="status" className="p-5 text-sm text-muted md:h-100 md:w-70">
      {text}
    </p>
  )
}

export const MENU_STATES = {
  loading: note("Loading categories..."),
  failed: note("Error loading categories"),
  empty: note("No categories found"),
}
