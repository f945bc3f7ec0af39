import { Hint, Input } from "@medusajs/ui"
import { useQuery } from "@tanstack/react-query"
import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from "react"
import { Field } from "../../../components/field"
import { useSettled } from "../../../lib/use-settled"

interface FinderProps<Found> {
  label: string
  hint: string
  optional?: boolean
  search: (words: string) => Promise<Found[]>
  show: (found: Found) => ReactNode
  onChoose: (found: Found) => void
}

/** A search box whose results are buttons. Enter chooses the first, as a barcode scanner needs. */
export function Finder<Found>({
  search,
  show,
  onChoose,
  ...field
}: FinderProps<Found>): ReactElement {
  const [typed, setTyped] = useState("")
  const words = useSettled(typed.trim())
  const { data, error } = useQuery({
    queryKey: [field.label, words],
    queryFn: () => search(words),
    enabled: words !== "",
  })
  function choose(found: Found | undefined): void {
    if (!found) return
    onChoose(found)
    setTyped("")
  }
  function onKeyDown(event: KeyboardEvent): void {
    // An input method's Enter only confirms a word.
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return
    event.preventDefault()
    if (typed.trim())
      search(typed.trim()).then(
        ([first]) => choose(first),
        () => undefined,
      )
  }
  return (
    <div className="col-span-full flex flex-col gap-y-2">
      <Field {...field} error={error?.message}>
        {(aria) => (
          <Input
            {...aria}
            type="search"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={onKeyDown}
          />
        )}
      </Field>
      {typed && data?.length === 0 && <Hint role="status">Nothing matches that.</Hint>}
      {typed && Boolean(data?.length) && (
        <ul aria-label="Matches" className="divide-y overflow-clip rounded-lg border">
          {data?.map((found, index) => (
            <li key={index}>
              <button
                type="button"
                className="txt-compact-small hover:bg-ui-bg-base-hover focus-visible:bg-ui-bg-base-hover flex w-full items-center gap-x-3 px-3 py-2 text-left [overflow-wrap:anywhere] outline-none"
                onClick={() => choose(found)}
              >
                {show(found)}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}
