import { Button, toast } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { formatPence } from "#contracts/common/money"
import { SHOP_PAYMENTS, type ShopPayment } from "#contracts/orders/steps"
import { request } from "../../lib/request"
import { Choice } from "./choice"
import { InlineForm } from "./inline-form"
import { useOrderChange } from "./use-order"

export function MarkPaid({ orderId, pence }: { orderId: string; pence: number }): ReactElement {
  const [method, setMethod] = useState<ShopPayment | null>(null)
  const change = useOrderChange(
    (input: { method: ShopPayment; pence: number }, key) =>
      request("POST /admin/shop-orders/:id/payments", { id: orderId, input: { ...input, key } }),
    () => toast.success("Marked as paid"),
  )
  if (!method)
    return (
      <Button size="small" variant="secondary" onClick={() => setMethod("transfer")}>
        Mark as paid
      </Button>
    )
  return (
    <InlineForm
      name="Mark as paid"
      submitLabel={`${formatPence(pence)} received`}
      change={change}
      onSubmit={() => change.mutate({ method, pence })}
      onClose={() => setMethod(null)}
    >
      <Choice
        label="Paid by"
        values={Object.keys(SHOP_PAYMENTS) as ShopPayment[]}
        nameOf={(value) => SHOP_PAYMENTS[value]}
        value={method}
        onChange={setMethod}
      />
    </InlineForm>
  )
}
