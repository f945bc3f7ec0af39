import { Button, Text, toast } from "@medusajs/ui"
import { useMutation, useQueryClient } from "@tanstack/react-query"
import { type ReactElement, useState } from "react"
import { useNavigate } from "react-router-dom"
import type { Sheet } from "#contracts/orders/managed-order"
import { MAX_TOTES } from "#contracts/picking/walk"
import type { QueueRow } from "#contracts/queue/queue"
import { countOf } from "../../lib/format"
import { fileAddress, request } from "../../lib/request"
import { DispatchDrawer } from "./dispatch-drawer"
import { Reasons, ResultsDrawer } from "./results-drawer"
import type { Ticked } from "./use-ticked"

function PrintButton({
  sheet,
  rows,
  children,
}: {
  sheet: Sheet
  rows: QueueRow[]
  children: string
}): ReactElement {
  const numbers = rows.map(({ number }) => Number(number)).join()
  return (
    <Button size="small" variant="secondary" asChild>
      <a
        href={fileAddress("GET /admin/order-queue/sheets", { input: { sheet, numbers } })}
        target="_blank"
        rel="noreferrer"
      >
        {children}
      </a>
    </Button>
  )
}

function StartButton({ rows }: { rows: QueueRow[] }): ReactElement {
  const [navigate, queryClient] = [useNavigate(), useQueryClient()]
  const toPicking = (): void => void navigate("/picking")
  const { mutate, data, reset, isPending } = useMutation({
    mutationFn: () =>
      request("POST /admin/picking/take", { input: { ids: rows.map(({ id }) => id) } }),
    networkMode: "always",
    onSuccess: ({ refused }) => refused.length === 0 && toPicking(),
    onError: ({ message }) => toast.error(message),
    onSettled: () => void queryClient.invalidateQueries(),
  })
  function start(): void {
    if (rows.length <= MAX_TOTES) mutate()
    else toast.warning(`One walk can have ${MAX_TOTES} totes. Tick fewer orders.`)
  }
  return (
    <>
      <Button size="small" variant="secondary" isLoading={isPending} onClick={start}>
        Start picking
      </Button>
      {data && data.refused.length > 0 && (
        <ResultsDrawer
          title="Start picking"
          onClose={reset}
          action={
            data.totes.length > 0 && (
              <Button size="small" onClick={toPicking}>
                Go to Picking
              </Button>
            )
          }
        >
          <Reasons
            title={`${countOf(data.refused.length, "order")} not started`}
            reasons={data.refused}
            isBad
          />
          <Reasons
            title={`You have ${countOf(data.totes.length, "tote")}`}
            reasons={data.totes.map(
              ({ tote, numbers, customer }) => `Tote ${tote}: #${numbers[0]} ${customer}`,
            )}
          />
        </ResultsDrawer>
      )}
    </>
  )
}

/** Stays in view at the foot of a long list. */
export function BulkBar({ ticked }: { ticked: Ticked }): ReactElement {
  const { rows } = ticked
  // As they stood at the press, so that what staff vouch for cannot grow while they read it.
  const [leaving, setLeaving] = useState<QueueRow[] | null>(null)
  return (
    <>
      {rows.length > 0 && (
        <section
          aria-label="Ticked orders"
          className="bg-ui-bg-subtle sticky bottom-0 flex flex-wrap items-center gap-2 px-6 py-3"
        >
          <div className="flex items-center gap-x-2 max-sm:w-full max-sm:justify-between">
            <Text size="small" weight="plus" role="status">
              {countOf(rows.length, "order")} ticked
            </Text>
            <Button size="small" variant="transparent" onClick={ticked.clear}>
              Clear
            </Button>
          </div>
          <div className="flex gap-2 max-sm:grid max-sm:w-full max-sm:grid-cols-2 max-sm:[&>*]:w-full">
            <PrintButton sheet="pick-list" rows={rows}>
              Print pick lists
            </PrintButton>
            <PrintButton sheet="packing-slip" rows={rows}>
              Print packing slips
            </PrintButton>
            <StartButton rows={rows} />
            <Button size="small" onClick={() => setLeaving(rows)}>
              Dispatch
            </Button>
          </div>
        </section>
      )}
      {leaving && (
        <DispatchDrawer
          rows={leaving}
          onClose={(gone) => {
            ticked.set(gone, false)
            setLeaving(null)
          }}
        />
      )}
    </>
  )
}
