import type { ReactNode } from "react"
import { describeBatch } from "#contracts/stock/date-mark"
import type { BatchRow } from "#contracts/stock/movement"
import { request } from "../../lib/request"
import { readWholeNumber } from "../../lib/whole-number"
import { BatchAction } from "./batch-action"

interface WasteFormProps {
  packId: string
  name: string
  batch: Pick<BatchRow, "id" | "code" | "date" | "quantity">
  /** Empty where there is no telling how many are spoilt. */
  suggested: number | ""
}

export function WasteForm({ packId, name, batch, suggested }: WasteFormProps): ReactNode {
  if (batch.quantity <= 0) return null
  return (
    <BatchAction
      label="Record waste"
      name={`Units wasted of ${name}, ${describeBatch(batch)}`}
      prefix="×"
      suggested={String(suggested)}
      successMessage={`Waste recorded for ${name}`}
      send={(typed) =>
        request("POST /admin/stock/:id/waste", {
          id: packId,
          input: { batchId: batch.id, quantity: readWholeNumber(typed), shown: batch.quantity },
        })
      }
    />
  )
}
