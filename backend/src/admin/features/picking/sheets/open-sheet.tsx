import type { ReactNode } from "react"
import type { Suggestions } from "../offline/use-fetched-ahead"
import { BatchSheet } from "./batch-sheet"
import { MissingSheet } from "./missing-sheet"
import { WeighSheet } from "./weigh-sheet"
import type { Picker } from "../use-picker"

export function OpenSheet({
  picker,
  suggestions,
}: {
  picker: Picker
  suggestions: Suggestions
}): ReactNode {
  const { sheet } = picker
  switch (sheet?.is) {
    case "batch":
      return <BatchSheet picker={picker} line={sheet.line} inHand={sheet} />
    case "weigh":
      return <WeighSheet picker={picker} line={sheet.line} grams={sheet.grams} />
    case "missing":
      return (
        <MissingSheet
          picker={picker}
          line={sheet.line}
          suggestions={suggestions[sheet.lineId]}
          scanned={sheet.scan}
        />
      )
  }
}
