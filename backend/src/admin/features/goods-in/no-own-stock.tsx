import { Button, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { fullName } from "#contracts/catalogue/naming"
import type { StockRow } from "#contracts/stock/stock-row"
import { QueryState } from "../../components/query-state"
import { useReply } from "../../lib/use-reply"
import { BIG_BUTTON } from "./thumb-form"

const WAY_ON = "h-auto min-h-12 w-full text-base"

interface NoOwnStockProps {
  pack: StockRow
  onChoose: (packId: string) => void
  onClose: () => void
}

function ToVariant({ pack, children }: { pack: StockRow; children: string }): ReactElement {
  return (
    <>
      <Text>{children}</Text>
      <Button asChild className={WAY_ON}>
        <Link to={`/products/${pack.productId}/variants/${pack.variantId}`}>Open its variant</Link>
      </Button>
    </>
  )
}

function KitParts({ pack, onChoose }: NoOwnStockProps): ReactElement {
  return (
    <QueryState query={useReply("GET /admin/kit-parts/:id", { id: pack.variantId })}>
      {({ parts }) =>
        parts.length === 0 ? (
          <ToVariant pack={pack}>
            This pack has no inventory item to hold its stock. Give its variant one, then come back.
          </ToVariant>
        ) : (
          <>
            <Text>This is a kit, so its stock is that of what goes into it. Choose a part:</Text>
            {parts.map(({ itemId, packId, each, ...named }) => {
              const label = `${fullName(named)} (${each} in each kit)`
              return packId ? (
                <Button key={itemId} className={WAY_ON} onClick={() => onChoose(packId)}>
                  {label}
                </Button>
              ) : (
                <Button key={itemId} asChild className={WAY_ON}>
                  <Link to={`/inventory/${itemId}`}>{label}, in Inventory</Link>
                </Button>
              )
            })}
          </>
        )
      }
    </QueryState>
  )
}

/** For a pack whose stock is not counted, or is made of other packs'. */
export function NoOwnStock(props: NoOwnStockProps): ReactElement {
  return (
    <div className="flex flex-col gap-y-3 px-4 py-4 sm:px-6">
      {props.pack.stock === null ? (
        <ToVariant pack={props.pack}>
          This pack's stock is not counted, so it never sells out and there is nothing to record. To
          count it, edit its variant and turn on Manage inventory.
        </ToVariant>
      ) : (
        <KitParts {...props} />
      )}
      <Button variant="secondary" className={`w-full ${BIG_BUTTON}`} onClick={props.onClose}>
        Scan something else
      </Button>
    </div>
  )
}
