import type { ReactNode } from "react"
import type { ShortDatedBatch } from "#contracts/stock/short-dates"
import { ActionButton } from "../../components/action-button"
import { readPounds } from "../../lib/pounds"
import { request } from "../../lib/request"
import { BatchAction } from "../stock/batch-action"

interface MarkdownFormProps {
  batch: ShortDatedBatch
  name: string
}

export function MarkdownForm({ batch, name }: MarkdownFormProps): ReactNode {
  const { id: batchId, variantId: id, pricePence, reducedPence, standing, date } = batch
  // Once it has left sale, it can go back only as something that may be past its best-before.
  const sellsPastDate = batch.sellsPastDate || standing !== "onSale"
  if (!id || pricePence === null || (sellsPastDate && date?.kind !== "bestBefore")) return null
  const send = (pence: number | string | null): Promise<unknown> =>
    request("POST /admin/stock/:id/markdowns", { id, input: { batchId, pence, sellsPastDate } })
  const isReduced = reducedPence !== null && standing === "onSale"
  return (
    <>
      <BatchAction
        label={(isReduced && "Change price") || (sellsPastDate ? "Sell past date" : "Mark down")}
        name={`Reduced price ${batch.stepGrams ? "per kg " : ""}of ${name}`}
        prefix={batch.stepGrams ? "£/kg" : "£"}
        suggested={((reducedPence ?? Math.max(1, Math.floor(pricePence / 2))) / 100).toFixed(2)}
        successMessage={`${name} is reduced to clear`}
        send={(typed) => send(Number.isNaN(readPounds(typed)) ? typed : readPounds(typed))}
      />
      {isReduced && (
        <div className="flex justify-end [&>button]:w-28">
          <ActionButton
            label="Undo markdown"
            successMessage={`${name} is no longer reduced`}
            send={() => send(null)}
          />
        </div>
      )}
    </>
  )
}
