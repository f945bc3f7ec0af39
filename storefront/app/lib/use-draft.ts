import { useState } from "react"

/** What the shopper is editing. It starts again from `source` whenever that changes. */
export function useDraft<Value>(source: Value): [Value, (draft: Value) => void] {
  const [state, setState] = useState({ source, draft: source })
  if (state.source !== source) setState({ source, draft: source })
  return [state.source === source ? state.draft : source, (draft) => setState({ source, draft })]
}
