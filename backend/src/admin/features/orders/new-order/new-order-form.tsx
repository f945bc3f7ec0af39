import { Alert } from "@medusajs/ui"
import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { type ReactElement, useEffect, useState } from "react"
import { useForm, useWatch } from "react-hook-form"
import { useNavigate } from "react-router-dom"
import { formatPence } from "#contracts/common/money"
import type { OrderDraft } from "#contracts/orders/inputs"
import { SaveForm } from "../../../components/save-form"
import { request } from "../../../lib/request"
import { useSettled } from "../../../lib/use-settled"
import { readWholeNumber } from "../../../lib/whole-number"
import { newKey } from "../../../lib/keys"
import { AdditionFields } from "./addition-fields"
import { CustomerFields } from "./customer-fields"
import { type OrderValues, toDraft, toValues } from "./form-values"
import { ItemFields } from "./item-fields"
import { TermsFields } from "./terms-fields"

export function NewOrderForm({
  draft,
  draftId,
  addsTo,
}: {
  draft?: OrderDraft
  draftId?: string
  /** The id of the order that it joins. */
  addsTo?: string
}): ReactElement {
  const form = useForm<OrderValues>({ defaultValues: toValues(draft) })
  const [key] = useState(newKey)
  const [takenId, setTakenId] = useState<string>()
  const typed = JSON.stringify({
    ...toDraft(useWatch({ control: form.control }) as OrderValues),
    addsTo,
  })
  const settled = useSettled(typed)
  const priced = useQuery({
    queryKey: ["POST /admin/order-quote", settled],
    queryFn: () => request("POST /admin/order-quote", { input: JSON.parse(settled) as OrderDraft }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    retry: false,
  })
  // A slip in one field must not take the prices and the delivery choice off the screen.
  const [quote, setQuote] = useState(priced.data)
  if (priced.data && priced.data !== quote) setQuote(priced.data)
  useEffect(() => form.clearErrors("root"), [form, typed])

  // Only once the form is clean, or leaving it would ask about unsaved changes.
  const navigate = useNavigate()
  const { isDirty } = form.formState
  useEffect(() => {
    if (takenId && !isDirty) void navigate(`/orders/${takenId}`)
  }, [takenId, isDirty, navigate])

  async function take(values: OrderValues): Promise<OrderValues> {
    const { payment } = values
    const daysToPay = payment === "account" ? readWholeNumber(values.daysToPay) : undefined
    const input = {
      ...toDraft(values),
      key,
      draftId,
      addsTo,
      payment,
      daysToPay,
      quoteId: quote?.quoteId ?? "",
    }
    try {
      setTakenId((await request("POST /admin/shop-orders", { input })).id)
    } catch (error) {
      void priced.refetch()
      throw error
    }
    return values
  }

  const total = quote?.lines.length ? ` for ${formatPence(quote.breakdown.totalPence)}` : ""
  const isPriced = priced.isSuccess && !priced.isPlaceholderData && typed === settled
  return (
    // Enter in a field must not place the order while a caller is still speaking.
    <div
      role="presentation"
      onKeyDown={(event) =>
        event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()
      }
    >
      <SaveForm
        form={form}
        save={take}
        successMessage="Order taken"
        submit={{ label: `Take order${total}`, busyLabel: "Taking order...", disabled: !isPriced }}
      >
        {quote?.live === false && (
          <div className="px-6 py-4">
            <Alert variant="warning">
              The shop takes no live payments, so this will be a test order, with a TEST- invoice.
            </Alert>
          </div>
        )}
        {addsTo ? (
          <AdditionFields form={form} quote={quote} />
        ) : (
          <CustomerFields form={form} quote={quote} />
        )}
        <ItemFields form={form} quote={quote} />
        <TermsFields form={form} quote={quote} problem={priced.error?.message} />
      </SaveForm>
    </div>
  )
}
