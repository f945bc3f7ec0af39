import { Hint, Input } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { MAX_QUERY_LENGTH } from "#contracts/common/limits"
import type { Scan } from "#contracts/goods-in/scan"
import { unitsLeft } from "#contracts/picking/rules"
import type { Suggestion } from "#contracts/picking/walk"
import { Field } from "../../../components/field"
import { useReply } from "../../../lib/use-reply"
import { useSettled } from "../../../lib/use-settled"
import { BottomSheet } from "../parts/bottom-sheet"
import { MainButton } from "../parts/main-button"
import { PackFace } from "../parts/pack"
import { unitsOfCode } from "../rules/judge-scan"
import type { WalkLine } from "../rules/walk-lines"
import { shortName } from "../rules/wording"
import { signal } from "../signals"
import type { Picker } from "../use-picker"
import { useSheetScan } from "../use-sheet-scan"
import { SubstituteSheet } from "./substitute-sheet"

interface MissingSheetProps {
  picker: Picker
  line: WalkLine
  /** Undefined if they were never fetched. */
  suggestions: Suggestion[] | undefined
  /** Of something that the picker already holds in its place. */
  scanned: Scan | undefined
}

function Offer({ pack, onChoose }: { pack: Suggestion; onChoose: () => void }): ReactElement {
  const facts = [
    pack.shelf && `Shelf ${pack.shelf}`,
    pack.perUnit > 1 && `${pack.perUnit} make one`,
    pack.available !== null && `${pack.available} spare`,
  ]
  return pack.refusal ? (
    <div className="bg-ui-bg-subtle flex flex-col gap-y-1 rounded-lg border p-2">
      <PackFace pack={pack} />
      <p className="text-ui-tag-red-text text-sm font-medium">Not allowed. {pack.refusal}</p>
    </div>
  ) : (
    <button
      type="button"
      onClick={onChoose}
      className="hover:bg-ui-bg-base-hover focus-visible:shadow-borders-focus flex w-full flex-col gap-y-1 rounded-lg border p-2 outline-none"
    >
      <PackFace pack={pack} />
      <span className="text-ui-fg-subtle pl-[76px] text-left text-sm empty:hidden">
        {facts.filter(Boolean).join(" · ")}
      </span>
    </button>
  )
}

/** For what is not on the shelf: a substitute where that is allowed, and otherwise short. */
export function MissingSheet({
  picker,
  line,
  suggestions,
  scanned,
}: MissingSheetProps): ReactElement {
  const [typed, setTyped] = useState("")
  const [scan, setScan] = useState(scanned)
  const [tapped, setTapped] = useState<Suggestion | null>(null)
  const left = unitsLeft(line, line.pick)
  const maySwap = line.substitutable && !line.pick.substitute
  const isScanned = (pack: Suggestion): boolean =>
    Boolean(scan && !pack.refusal && unitsOfCode(pack, scan.code))

  const known = suggestions?.find(isScanned)
  const settled = useSettled(typed.trim())
  const q = (scan ? scan.code : settled).slice(0, MAX_QUERY_LENGTH)
  const search = useReply(
    "GET /admin/picking/:id/substitutes",
    { id: line.toteId, input: { lineId: line.id, q } },
    {
      enabled: maySwap && !known && (q !== "" || !suggestions),
      networkMode: "always",
      retry: false,
      gcTime: 0,
    },
  )
  const offers = q || !suggestions ? search.data?.suggestions[line.id] : suggestions
  const chosen = tapped ?? known ?? offers?.find(isScanned)

  useSheetScan(picker, (next) => {
    if (!maySwap || unitsOfCode(line, next.code) || (!next.code && !chosen)) return false
    signal("question")
    // A label's second barcode adds to its first.
    setScan({ ...next, code: next.code || (chosen?.codes[0]?.code ?? "") })
    if (next.code) setTapped(null)
    return true
  })

  function back(): void {
    setTapped(null)
    setScan(undefined)
  }

  if (chosen)
    return (
      <SubstituteSheet
        key={`${chosen.packId} ${JSON.stringify(scan)}`}
        picker={picker}
        line={line}
        pack={chosen}
        scan={isScanned(chosen) ? scan : undefined}
        onClose={back}
      />
    )

  function note(): string {
    if (search.error && !offers) return `Looking for others needs signal. ${search.error.message}`
    if (!offers) return "Looking…"
    if (offers.length > 0) return q ? "Found:" : "Suggested, the best first:"
    return q
      ? "Nothing on sale matches that."
      : "There is nothing like it to suggest. Scan or search for something else."
  }

  return (
    <BottomSheet
      title={maySwap ? "Substitute, or mark as short" : "Mark as short?"}
      description={`${left} × ${shortName(line)}`}
      held={picker.held.length}
      isTall={maySwap}
      onClose={() => picker.open(null)}
      action={
        <MainButton
          variant={maySwap ? "secondary" : "primary"}

          onClick={() => picker.set(line, { ...line.pick, short: true })}
        >
          Mark {left} short
        </MainButton>
      }
    >
      {maySwap ? (
        <>
          <Field label="Scan or search for another">
            {(aria) => (
              <Input
                {...aria}
                aria-required={false}
                value={scan?.code ?? typed}
                placeholder="Barcode, name or brand"
                enterKeyHint="search"
                autoComplete="off"
                spellCheck={false}
                onChange={({ target }) => {
                  setScan(undefined)
                  setTyped(target.value)
                }}
              />
            )}
          </Field>
          <Hint role="status">{note()}</Hint>
          {offers?.map((pack) => (
            <Offer key={pack.packId} pack={pack} onChoose={() => setTapped(pack)} />
          ))}
        </>
      ) : (
        <p className="text-base">
          {line.substitutable
            ? "A line can have only one kind of substitute."
            : "The customer has not allowed a substitute."}{" "}
          What is short is refunded when you finish.
        </p>
      )}
    </BottomSheet>
  )
}
