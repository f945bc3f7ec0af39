import { XMarkMini } from "@medusajs/icons"
import { IconButton } from "@medusajs/ui"
import type { ReactElement } from "react"

interface ChipsProps {
  values: string[]
  nameOf?: (value: string) => string
  onChange: (values: string[]) => void
}

export function Chips({ values, nameOf = String, onChange }: ChipsProps): ReactElement {
  return (
    <ul className="flex flex-wrap gap-2 empty:hidden">
      {values.map((value) => (
        <li
          key={value}
          className="bg-ui-bg-component txt-compact-small flex items-center gap-x-1 rounded-md border pl-2 [overflow-wrap:anywhere]"
        >
          {nameOf(value)}
          <IconButton
            type="button"
            size="xsmall"
            variant="transparent"
            aria-label={`Remove ${nameOf(value)}`}
            onClick={() => onChange(values.filter((other) => other !== value))}
          >
            <XMarkMini />
          </IconButton>
        </li>
      ))}
    </ul>
  )
}
