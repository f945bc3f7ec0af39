import { Button, Input } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import { type ReactElement, useState } from "react"
import { fullName } from "#contracts/catalogue/naming"
import { LOW_STOCK_BELOW, type StockRow } from "#contracts/stock/stock-row"
import { type AdminRoute, NoAnswer, request } from "../../lib/request"
import { useAction } from "../../lib/use-action"
import { readWholeNumber } from "../../lib/whole-number"

function nameOf({ productName, size }: StockRow): string {
  return fullName({ name: productName, size })
}

export function NewStock({ pack }: { pack: StockRow }): ReactElement {
  // The figure on show when typing began. The list may be refreshed before Update is pressed.
  const [draft, setDraft] = useState<{ typed: string; from: number | null } | null>(null)
  const queryClient = useQueryClient()
  const { mutate, isPending } = useAction({
    run: async () => {
      const stock = {
        from: draft?.from ?? pack.stock ?? 0,
        to: readWholeNumber(draft?.typed ?? ""),
      }
      try {
        await request("POST /admin/stock/:id", { id: pack.variantId, input: { stock } })
        setDraft(null)
      } catch (error) {
        // With no answer the figure may be saved already, and must be sent again just as it was.
        if (!(error instanceof NoAnswer)) setDraft((kept) => kept && { ...kept, from: null })
        throw error
      } finally {
        await queryClient.invalidateQueries({ queryKey: ["GET /admin/stock" satisfies AdminRoute] })
      }
    },
    successMessage: `Stock updated for ${nameOf(pack)}`,
  })
  return (
    <form
      className="flex w-20 flex-col gap-2 sm:w-40 sm:flex-row"
      onSubmit={(event) => {
        event.preventDefault()
        mutate()
      }}
    >
      <Input
        size="small"
        inputMode="numeric"
        autoComplete="off"
        aria-label={`New stock of ${nameOf(pack)}`}
        value={draft?.typed ?? ""}
        onChange={({ target: { value } }) =>
          setDraft(value ? { typed: value, from: draft?.from ?? pack.stock } : null)
        }
      />
      <Button
        size="small"
        variant="secondary"
        className="shrink-0 max-sm:w-full"
        disabled={!draft?.typed.trim()}
        isLoading={isPending}
      >
        Update
      </Button>
    </form>
  )
}

/** Saved on leaving the box, or on Enter. */
export function ReorderLevel({ pack }: { pack: StockRow }): ReactElement {
  const [draft, setDraft] = useState<string | null>(null)
  const stored = String(pack.reorderLevel ?? "")
  const typed = draft ?? stored
  const { mutate } = useAction({
    run: () => {
      const level = typed.trim() ? readWholeNumber(typed) : null
      // JSON would send NaN as null, and so clear the level.
      const reorderLevel = Number.isNaN(level) ? typed : level
      return request("POST /admin/stock/:id", { id: pack.variantId, input: { reorderLevel } })
    },
    successMessage: `Reorder level saved for ${nameOf(pack)}`,
    refreshes: "GET /admin/stock",
    onDone: () => setDraft(null),
  })
  return (
    <div className="w-20">
      <Input
        size="small"
        inputMode="numeric"
        autoComplete="off"
        aria-label={`Reorder level of ${nameOf(pack)}`}
        placeholder={String(LOW_STOCK_BELOW - 1)}
        value={typed}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        onBlur={() => typed !== stored && mutate()}
      />
    </div>
  )
}
