import { Button, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import type { StockRow } from "#contracts/stock/stock-row"
import { BIG_BUTTON } from "../../components/thumb-sizes"

const NOT_COUNTED =
  "This pack's stock is not counted, so it never sells out and there is nothing to record. To count it, edit its variant and turn on Manage inventory."
const KIT =
  "This is a kit, so its stock is that of its parts. Scan one of those instead. Its variant lists them."

/** For a pack whose stock is not counted, or is made of other packs'. */
export function NoOwnStock({
  pack,
  onClose,
}: {
  pack: StockRow
  onClose: () => void
}): ReactElement {
  return (
    <div className="flex flex-col gap-y-3 px-6 py-4">
      <Text>{pack.stock === null ? NOT_COUNTED : KIT}</Text>
      <Button className={BIG_BUTTON} onClick={onClose}>
        Scan something else
      </Button>
      <Button asChild variant="secondary" className={BIG_BUTTON}>
        <Link to={`/products/${pack.productId}/variants/${pack.variantId}`}>Open its variant</Link>
      </Button>
    </div>
  )
}
