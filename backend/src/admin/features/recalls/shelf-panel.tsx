import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import type { RecallSummary } from "#contracts/recalls/recall"
import { describeBatch } from "#contracts/stock/date-mark"
import { Panel } from "../../components/page"
import { formatCount } from "../../lib/format"
import { WasteForm } from "../stock/waste-form"

export function ShelfPanel({ recall: { name, shelf } }: { recall: RecallSummary }): ReactElement {
  return (
    <Panel
      title="Take these off the shelf"
      description="Record them as waste once they are destroyed or sent back."
    >
      <ul className="txt-small divide-y">
        {shelf.map((batch) => (
          <li
            key={batch.id}
            className="flex flex-wrap items-center justify-between gap-3 px-6 py-3"
          >
            <div className="flex flex-1 basis-64 flex-col gap-y-1 [overflow-wrap:anywhere]">
              <span className="font-medium">
                {formatCount(batch.quantity)} ×{" "}
                {[batch.size, describeBatch(batch)].filter(Boolean).join(" · ")}
              </span>
              {batch.certainty === "maybe" && batch.packId && (
                <span className="text-ui-fg-subtle">
                  Held because its batch is not known. Check the packs, and{" "}
                  <Link
                    to={`/stock/count?pack=${batch.packId}`}
                    className="text-ui-fg-interactive underline"
                  >
                    count any that are sound
                  </Link>{" "}
                  under their own batch.
                </span>
              )}
            </div>
            {batch.packId && (
              <WasteForm
                packId={batch.packId}
                name={name}
                batch={batch}
                suggested={batch.quantity}
              />
            )}
          </li>
        ))}
      </ul>
    </Panel>
  )
}
