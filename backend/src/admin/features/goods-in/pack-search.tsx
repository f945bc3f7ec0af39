import { Button, Hint, Input } from "@medusajs/ui"
import { keepPreviousData } from "@tanstack/react-query"
import {
  type FormEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from "react"
import { MAX_QUERY_LENGTH } from "#contracts/common/limits"
import { looksScanned } from "#contracts/goods-in/scan"
import type { StockRow } from "#contracts/stock/stock-row"
import { Field } from "../../components/field"
import { BIG_BOXES, BIG_BUTTON } from "../../components/thumb-sizes"
import { formatCount } from "../../lib/format"
import { useReply } from "../../lib/use-reply"
import { useSettled } from "../../lib/use-settled"
import { PackList } from "./pack-list"

const SHOWN = 10

interface PackSearchProps {
  label: string
  /** Not while the camera is on, which a phone's keyboard would cover. */
  takesFocus: boolean
  onChoose: (pack: StockRow) => void
  /** Without this, a typed barcode is searched for like any word. */
  onCode?: (text: string) => void
  /** Shown under the box until something is typed. */
  children?: ReactNode
}

export function PackSearch({
  label,
  takesFocus,
  onChoose,
  onCode,
  children,
}: PackSearchProps): ReactElement {
  const [typed, setTyped] = useState("")
  const box = useRef<HTMLInputElement>(null)
  const isCode = onCode !== undefined && looksScanned(typed)
  const q = useSettled(isCode ? "" : typed.trim().slice(0, MAX_QUERY_LENGTH))
  const { data, error, isPlaceholderData } = useReply(
    "GET /admin/stock",
    { input: { q, limit: SHOWN } },
    { enabled: q !== "", placeholderData: keepPreviousData },
  )
  useEffect(() => (takesFocus ? box.current?.focus() : box.current?.blur()), [takesFocus])

  const isSearch = typed.trim() !== "" && !isCode
  const found = isSearch && q !== "" ? data : undefined
  function submit(event: FormEvent): void {
    event.preventDefault()
    if (isCode) return onCode(typed)
    const isCurrent = q === typed.trim() && !isPlaceholderData
    if (isCurrent && found?.count === 1 && found.rows[0]) onChoose(found.rows[0])
  }

  return (
    <div className="divide-y">
      <form onSubmit={submit} className={`flex flex-col gap-y-3 px-6 py-4 ${BIG_BOXES}`}>
        <Field label={label} error={isSearch ? error?.message : undefined}>
          {(aria) => (
            <Input
              {...aria}
              ref={box}
              value={typed}
              placeholder="Barcode, name or brand"
              enterKeyHint="search"
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </Field>
        {isCode && (
          <Button type="submit" className={BIG_BUTTON}>
            Look up this code
          </Button>
        )}
        {isSearch && !error && (
          <Hint role="status">
            {!found && "Searching…"}
            {found?.count === 0 && "Nothing matches that."}
            {found && found.count > 0 && `${formatCount(found.count)} found.`}
            {found &&
              found.count > SHOWN &&
              ` These are the first ${SHOWN}: type more to narrow them.`}
          </Hint>
        )}
        {!typed.trim() && children}
      </form>
      {found && found.count > 0 && (
        <PackList label="Matches" packs={found.rows} onChoose={onChoose} />
      )}
    </div>
  )
}
