import { Eye } from "@medusajs/icons"
import { Button, IconButton, Text } from "@medusajs/ui"
import { type ReactElement, useEffect, useRef } from "react"
import { NavigationType, useNavigationType, useSearchParams } from "react-router-dom"
import { MAX_TICKED, type QueueRow, type View } from "#contracts/queue/queue"
import { CheckField } from "../../components/check-field"
import { ListTable } from "../../components/paged-table"
import { countOf } from "../../lib/format"
import { useLatest } from "../../lib/use-latest"
import { usePagedList } from "../../lib/use-paged-list"
import { ConcernItem } from "../orders/concerns"
import { BulkBar } from "./bulk-bar"
import { columnsFor } from "./cells"
import { usePulse } from "./use-pulse"
import { useTicked } from "./use-ticked"
import { ViewTabs } from "./view-tabs"
import { VIEW_WORDS, viewNamed } from "./views"

/** A tote is left by nothing happening, which the pulse cannot tell. */
const REREAD_MS = 60_000

function Concerns({ id, concerns }: QueueRow): ReactElement {
  return (
    <ul className="bg-ui-bg-subtle divide-y">
      {concerns.map((concern) => (
        <ConcernItem key={concern.id} orderId={id} concern={concern} />
      ))}
    </ul>
  )
}

export function OrderQueue({ onOpen }: { onOpen: (id: string) => void }): ReactElement {
  const [address, setAddress] = useSearchParams()
  const view = viewNamed(address.get("view"))
  const { pulse, isLost, arrived, markSeen } = usePulse()
  const list = usePagedList({
    route: "GET /admin/shop-orders",
    filters: { view },
    isCostly: true,
    // A day's work is one page, so that one tick takes it all.
    pageSize: (q) => (q || view === "all" ? undefined : MAX_TICKED),
    refetchInterval: REREAD_MS,
  })
  const { q } = list
  const rows = list.query.data?.rows ?? []
  const ticked = useTicked(rows, view)
  const areArrivalsShown =
    view === "all" || arrived.every((number) => rows.some((row) => row.number === number))

  const addressedSearch = useRef(q)
  useEffect(() => {
    if (q === addressedSearch.current) return
    addressedSearch.current = q
    setAddress({ view, ...(q && { find: q }) }, { replace: true })
  }, [q, view, setAddress])

  // The browser's Back and Forward change the address alone.
  const [find, { onSearchChange }] = [address.get("find") ?? "", list.controls]
  const search = useLatest(onSearchChange)
  const isFromHistory = useNavigationType() === NavigationType.Pop
  useEffect(() => {
    if (isFromHistory) search.current(find)
  }, [find, isFromHistory, search])

  function choose(next: View): void {
    addressedSearch.current = ""
    onSearchChange("")
    setAddress({ view: next })
  }

  return (
    <>
      <ViewTabs view={q ? null : view} pulse={pulse} onChoose={choose} />
      <ListTable
        list={list}
        label="Orders"
        searchLabel="Search orders..."
        loading="Loading orders..."
        toolbar={
          <>
            {rows.length > 0 && (
              <CheckField
                label={`Tick all ${rows.length}`}
                checked={rows.every(ticked.has)}
                onChange={(isTicked) => ticked.set(rows, isTicked)}
              />
            )}
            <div role="status" className="ml-auto flex items-center gap-x-2">
              {isLost && (
                <Text size="small" className="text-ui-fg-error">
                  The shop is not answering. This may be out of date.
                </Text>
              )}
              {arrived.length > 0 && (
                <>
                  <Text size="small" weight="plus" className="text-ui-tag-green-text">
                    {countOf(arrived.length, "new order")}
                  </Text>
                  <Button
                    size="small"
                    variant="secondary"
                    onClick={areArrivalsShown ? markSeen : () => choose("all")}
                  >
                    {areArrivalsShown ? "Seen" : "Show"}
                  </Button>
                </>
              )}
            </div>
          </>
        }
        columns={columnsFor(ticked, arrived)}
        rowActions={({ id, number }) => (
          <IconButton
            size="small"
            aria-label={`View details of order ${number}`}
            onClick={() => onOpen(id)}
          >
            <Eye />
          </IconButton>
        )}
        rowDetail={(row) =>
          view === "attention" && !q && row.concerns.length > 0 && <Concerns {...row} />
        }
        empty={{ title: "No orders found", message: VIEW_WORDS[view].empty }}
        noResults={{ title: "No orders found", message: "Try a different search." }}
      />
      <BulkBar ticked={ticked} />
    </>
  )
}
