import { Alert } from "@medusajs/ui"
import { type ReactElement, useEffect, useImperativeHandle, useState } from "react"
import { useForm, useWatch } from "react-hook-form"
import { fullName } from "#contracts/catalogue/naming"
import { londonClock } from "#contracts/common/dates"
import { formatGrams } from "#contracts/catalogue/weighed"
import { formatPence } from "#contracts/common/money"
import type { ScanResult } from "#contracts/goods-in/scan-result"
import { describeDate, LOOSE } from "#contracts/stock/date-mark"
import { MAX_SUPPLIER_LENGTH } from "#contracts/stock/stock-row"
import { TextField } from "../../components/field"
import { LeavePrompt } from "../../components/leave-prompt"
import { MarkFields } from "../../components/mark-fields"
import { formatCount } from "../../lib/format"
import { newKey } from "../../lib/keys"
import { readPounds } from "../../lib/pounds"
import { request } from "../../lib/request"
import { readWholeNumber } from "../../lib/whole-number"
import { namedOf } from "./pack-name"
import { receiptDoubts, type ReceiptValues, withScan } from "./receipt-values"
import { ThumbForm } from "./thumb-form"
import { isSameMark, quantityFault, typedMarkOf } from "./typed-values"
import type { Entry } from "./use-delivery"
import { useSecondLook } from "./use-second-look"
import type { PackFormProps } from "./use-station"

interface ReceiptFormProps extends PackFormProps {
  supplier: string
  onSaved: (entry: Entry, supplier: string) => void
}

function describeLabel(result: ScanResult | null): string {
  if (!result) return ""
  const { scan, units } = result
  return [
    units > 1 && `A case of ${formatCount(units)}. Scan the next to add it.`,
    scan.netGrams && `The label says ${(scan.netGrams / 1000).toFixed(3)} kg.`,
  ]
    .filter(Boolean)
    .join(" ")
}

export function ReceiptForm({
  pack,
  result,
  supplier,
  formRef,
  onSaved,
  onClose,
}: ReceiptFormProps): ReactElement {
  const blank = { ...typedMarkOf(LOOSE, pack.usualDateKind), quantity: "", costPence: "", supplier }
  const form = useForm<ReceiptValues>({
    defaultValues: (result && withScan(blank, result, pack.size)) ?? blank,
  })
  const { control } = form
  const quantity = useWatch({ control, name: "quantity" })
  const [scanned, setScanned] = useState(result)
  const [formId] = useState(newKey)
  const secondLook = useSecondLook()
  useEffect(() => form.setFocus("quantity", { shouldSelect: true }), [form, scanned])

  useImperativeHandle(formRef, () => ({
    hasTyping: () => form.getValues("quantity") !== "" || form.getValues("costPence") !== "",
    take(result) {
      const values = withScan(form.getValues(), result, pack.size)
      if (!values) return false
      for (const name of ["quantity", "kind", "day", "code"] as const)
        form.setValue(name, values[name])
      form.clearErrors()
      setScanned(result)
      return true
    },
  }))

  async function save(values: ReceiptValues): Promise<void> {
    const message = quantityFault(values.quantity, 1)
    if (message) return form.setError("quantity", { message }, { shouldFocus: true })
    const costPence = values.costPence.trim() ? readPounds(values.costPence) : null
    // JSON would send this as null, which means that no cost was given.
    if (Number.isNaN(costPence))
      return form.setError(
        "costPence",
        { message: "Type pounds and pence, such as 1.20" },
        { shouldFocus: true },
      )
    if (!(await secondLook(receiptDoubts(values, pack, londonClock(new Date()).day)))) return

    const input = { ...values, quantity: readWholeNumber(values.quantity), costPence, formId }
    const saved = await request("POST /admin/stock/:id/receipts", { id: pack.variantId, input })
    const batch = saved.batches.find((batch) => isSameMark(typedMarkOf(batch, null), values))
    const details = [
      values.day && describeDate(values),
      values.code && `Batch ${values.code}`,
      costPence !== null && `${formatPence(costPence)} each`,
    ]
    onSaved(
      {
        packId: pack.variantId,
        name: fullName(namedOf(pack)),
        quantity: input.quantity,
        isOffSale: batch !== undefined && batch.standing !== "onSale",
        details: details.filter(Boolean).join(" · "),
      },
      values.supplier.trim(),
    )
    onClose()
  }

  return (
    <ThumbForm form={form} save={save} saveLabel="Add to stock" onCancel={onClose}>
      {scanned?.scan.isGuessed && (
        <Alert variant="warning">
          Your scanner did not mark where each part of the code ends. Check the quantity, date and
          batch against the label.
        </Alert>
      )}
      <TextField
        control={control}
        name="quantity"
        label="Quantity"
        hint={
          describeLabel(scanned) ||
          `${pack.stepGrams ? `In steps of ${formatGrams(pack.stepGrams)}` : "Of single packs"}. There are ${formatCount(pack.stock ?? 0)} for sale now.`
        }
        inputMode="numeric"
      />
      <MarkFields control={control} />
      <TextField
        control={control}
        name="costPence"
        label={`Cost of ${pack.stepGrams ? formatGrams(pack.stepGrams) : "one"}, before VAT`}
        placeholder={pack.costPence === null ? "£" : `${formatPence(pack.costPence)}, as before`}
        inputMode="decimal"
        optional
      />
      <TextField
        control={control}
        name="supplier"
        label="Supplier"
        placeholder={pack.supplier && `${pack.supplier}, as before`}
        hint="What you type is kept for the rest of this delivery."
        maxLength={MAX_SUPPLIER_LENGTH}
        optional
      />
      {quantity !== "" && <LeavePrompt />}
    </ThumbForm>
  )
}
