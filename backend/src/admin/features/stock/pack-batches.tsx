import type { ReactElement } from "react"
import { formatPence } from "#contracts/common/money"
import { describeBatch } from "#contracts/stock/date-mark"
import type { PackStock } from "#contracts/stock/stock-row"
import { Panel } from "../../components/page"
import { formatCount } from "../../lib/format"
import { BatchBadges } from "./batch-badges"
import { WasteForm } from "./waste-form"

export function PackBatches({ pack, name }: { pack: PackStock; name: string }): ReactElement {
  return (
    <Panel title="On the shelf" description="It goes out in this order.">
      <ul className="txt-small divide-y">
        {pack.batches.map((batch) => {
          const { id, quantity, supplier, costPence, standing } = batch
          const bought = [supplier, costPence !== null && `${formatPence(costPence)} each`]
          return (
            <li key={id} className="flex flex-wrap items-center justify-between gap-3 px-6 py-3">
              <div className="flex flex-1 basis-64 flex-col gap-y-1 [overflow-wrap:anywhere]">
                <span className="font-medium">
                  {formatCount(quantity)} × {describeBatch(batch)}
                </span>
                <span className="text-ui-fg-subtle empty:hidden">
                  {bought.filter(Boolean).join(" · ")}
                </span>
                <BatchBadges {...batch} stepGrams={pack.stepGrams} />
              </div>
              <WasteForm
                {...{ name, batch, packId: pack.variantId }}
                suggested={standing === "onSale" ? "" : quantity - batch.held}
              />
            </li>
          )
        })}
      </ul>
    </Panel>
  )
}
