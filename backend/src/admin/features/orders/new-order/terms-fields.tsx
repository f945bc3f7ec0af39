import { Hint } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type UseFormReturn, useWatch } from "react-hook-form"
import type { CartView } from "#contracts/cart/cart"
import { formatPence, summaryRows } from "#contracts/common/money"
import { SHOP_PAYMENTS } from "#contracts/orders/steps"
import { CheckField } from "../../../components/check-field"
import { ChoiceField } from "../../../components/choice-field"
import { FieldGroup, TextField } from "../../../components/field"
import { Objections } from "./addition-fields"
import { DeliveryFields } from "./delivery-fields"
import type { OrderValues } from "./form-values"

const PAYMENTS = [
  { value: "link", label: "E-mail a payment link" },
  { value: "account", label: "Owing on account" },
  ...Object.entries(SHOP_PAYMENTS).map(([value, way]) => ({
    value,
    label: `Paid: ${way.toLowerCase()}`,
  })),
]

const PAYMENT_HINTS: Partial<Record<OrderValues["payment"], string>> = {
  link: "The goods are reserved now. It is invoiced, and can be sent, once it is paid.",
  account: "It is invoiced now, and can be sent unpaid.",
}

interface TermsProps {
  form: UseFormReturn<OrderValues>
  quote?: CartView
  /** Why it could not be priced. */
  problem?: string
}

function Totals({ breakdown }: CartView): ReactElement {
  const rows = [...summaryRows(breakdown), { label: "Total", pence: breakdown.totalPence }]
  return (
    <dl
      aria-label="Summary"
      className="txt-compact-small bg-ui-bg-subtle col-span-full flex flex-col gap-y-1 rounded-lg p-3"
    >
      {rows.map(({ label, pence }) => (
        <div key={label} className="flex justify-between tabular-nums last:font-medium">
          <dt>{label}</dt>
          <dd>{formatPence(pence)}</dd>
        </div>
      ))}
    </dl>
  )
}

export function TermsFields({ form, quote, problem }: TermsProps): ReactElement {
  const { control } = form
  const [payment, usePoints] = useWatch({
    control,
    name: ["payment", "usePoints"],
  })
  const idle = quote?.codes.filter(({ effect }) => effect === "none").map(({ code }) => code)
  return (
    <FieldGroup title={quote?.addition ? "Payment" : "Delivery and payment"}>
      {quote?.addition ? (
        <Objections {...quote.addition} />
      ) : (
        <DeliveryFields form={form} quote={quote} />
      )}
      <TextField
        control={control}
        name="codes"
        label="Promo codes"
        optional
        hint={
          idle?.length
            ? `${idle.join(", ")} takes nothing off this order.`
            : "Put commas between them."
        }
      />
      <ChoiceField
        control={control}
        name="payment"
        label="Payment"
        choices={PAYMENTS}
        hint={PAYMENT_HINTS[payment]}
      />
      {payment === "account" && (
        <TextField control={control} name="daysToPay" label="Days to pay" inputMode="numeric" />
      )}
      {quote && quote.points.spendable > 0 && (
        <CheckField
          label={`Spend ${quote.points.spendable} points, for ${formatPence(quote.points.spendablePence)} off`}
          checked={usePoints}
          onChange={(checked) => form.setValue("usePoints", checked)}
        />
      )}
      {problem ? (
        <Hint variant="error" role="alert" className="col-span-full">
          {problem}
        </Hint>
      ) : (
        quote && quote.lines.length > 0 && <Totals {...quote} />
      )}
    </FieldGroup>
  )
}
