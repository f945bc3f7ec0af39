import type { ReactNode } from "react"

export function HiddenFields({
  values,
}: {
  values: URLSearchParams | Record<string, string>
}): ReactNode {
  return [...new URLSearchParams(values)].map(([name, value]) => (
    <input key={`${name}=${value}`} type="hidden" name={name} value={value} />
  ))
}
