import { Button } from "@medusajs/ui"
import { type ReactElement, useEffect, useImperativeHandle, useState } from "react"
import { useFieldArray, useForm, useWatch } from "react-hook-form"
import { fullName } from "#contracts/catalogue/naming"
import { londonClock } from "#contracts/common/dates"
import type { ScanResult } from "#contracts/goods-in/scan-result"
import { LOOSE } from "#contracts/stock/date-mark"
import { MAX_SHELF_LENGTH, type PackStock } from "#contracts/stock/stock-row"
import { TextField } from "../../components/field"
import { LeavePrompt } from "../../components/leave-prompt"
import { BIG_BUTTON } from "../../components/thumb-sizes"
import { formatCount } from "../../lib/format"
import { NoAnswer, request, RequestError } from "../../lib/request"
import { BatchBox, FoundBatch } from "./count-lines"
import { describeDifference, Expected, Outcome } from "./count-summary"
import {
  countDoubts,
  countFaults,
  type CountField,
  countInput,
  type CountValues,
  hasCounted,
  isLoose,
  linesOf,
  shelfTotal,
} from "./count-values"
import { namedOf } from "./pack-name"
import { ThumbForm } from "./thumb-form"
import { isMarked, isSameMark, scannedMark, type TypedMark, typedMarkOf } from "./typed-values"
import { useSecondLook } from "./use-second-look"
import type { PackFormProps } from "./use-station"

interface CountFormProps extends PackFormProps {
  onSaved: (news: string) => void
}

/** The box for a scanned batch, or its mark if it needs a new one. */
function placeOf(
  result: ScanResult | null,
  pack: PackStock,
  found: TypedMark[],
): CountField | TypedMark {
  const lines = linesOf(pack)
  const scanned = result ? scannedMark(result.scan) : LOOSE
  const mark = typedMarkOf(scanned, pack.usualDateKind)
  const line = isMarked(scanned)
    ? lines.find((line) => isSameMark(typedMarkOf(line, null), mark))
    : lines[0]
  if (line) return `counts.${line.box}`
  const index = found.findIndex((batch) => isSameMark(batch, mark))
  return index < 0 ? mark : `found.${index}.quantity`
}

export function CountForm({
  pack: opened,
  result,
  formRef,
  onSaved,
  onClose,
}: CountFormProps): ReactElement {
  const [pack, setPack] = useState(opened)
  const [first] = useState(() => placeOf(result, opened, []))
  const form = useForm<CountValues>({
    defaultValues: {
      counts: {},
      found: typeof first === "string" ? [] : [{ ...first, quantity: "" }],
      shelf: opened.shelf,
    },
  })
  const { control } = form
  const values = useWatch({ control }) as CountValues
  const found = useFieldArray({ control, name: "found" })
  const secondLook = useSecondLook()
  useEffect(
    () => form.setFocus(typeof first === "string" ? first : "found.0.quantity"),
    [form, first],
  )

  const lines = linesOf(pack)
  const loose = lines.find(isLoose)
  const isOneBox = loose && lines.length === 1 && found.fields.length === 0

  function addBatch(mark: TypedMark, quantity = ""): void {
    const focusName = `found.${found.fields.length}.${mark.day || mark.code ? "quantity" : "day"}`
    found.append({ ...mark, quantity }, { focusName })
  }
  const noMark = typedMarkOf(LOOSE, pack.usualDateKind)

  /** The figure moves, so it cannot be counted in both places. */
  function dateLooseStock(): void {
    addBatch(noMark, form.getValues("counts.loose"))
    form.setValue("counts.loose", "0")
  }

  useImperativeHandle(formRef, () => ({
    hasTyping: () => hasCounted(form.getValues()),
    take(result) {
      const place = placeOf(result, pack, form.getValues("found"))
      if (typeof place === "string") form.setFocus(place, { shouldSelect: true })
      else addBatch(place)
      return true
    },
  }))

  async function saveShelf(shelf: string): Promise<void> {
    if (shelf.trim() !== opened.shelf)
      await request("POST /admin/stock/:id", { id: pack.variantId, input: { shelf } })
  }

  async function saveCount(values: CountValues): Promise<PackStock> {
    const id = pack.variantId
    try {
      return await request("POST /admin/stock/:id/counts", { id, input: countInput(values, pack) })
    } catch (error) {
      // Left as it is, the count is sent again as a repeat.
      if (error instanceof NoAnswer) throw error
      // The stock may have moved during the count. The boxes keep what was typed beside the new figures.
      await request("GET /admin/stock/:id", { id }).then(setPack, () => undefined)
      // A refusal's fields are named by the request's list of batches, which is not the form's.
      throw error instanceof RequestError ? new Error(error.message) : error
    }
  }

  async function save(values: CountValues): Promise<void> {
    const name = fullName(namedOf(pack))
    if (!hasCounted(values) && values.shelf.trim() !== opened.shelf) {
      await saveShelf(values.shelf)
      onSaved(`${name}: shelf place saved. It was not counted.`)
      return onClose()
    }
    const faults = countFaults(values, pack)
    for (const [index, [field, message]] of faults.entries())
      form.setError(field, { message }, { shouldFocus: index === 0 })
    if (faults.length > 0) return
    if (!(await secondLook(countDoubts(values, pack, londonClock(new Date()).day)))) return

    // The place goes first, because it is the one that can be sent again unnoticed.
    await saveShelf(values.shelf)
    const saved = await saveCount(values)
    const counted = shelfTotal(saved)
    const forSale = formatCount(Math.max(0, saved.stock ?? 0))
    onSaved(
      `${name}: ${formatCount(counted)} counted, ${describeDifference(counted, shelfTotal(pack))}. ${forSale} for sale.`,
    )
    onClose()
  }

  return (
    <ThumbForm form={form} save={save} saveLabel="Save count" onCancel={onClose}>
      <Expected pack={pack} />
      {isOneBox ? (
        <TextField
          control={control}
          name="counts.loose"
          label="How many are there?"
          inputMode="numeric"
        />
      ) : (
        lines.map((line) => <BatchBox key={line.box} control={control} line={line} />)
      )}
      {found.fields.map(({ id }, index) => (
        <FoundBatch key={id} control={control} index={index} onRemove={() => found.remove(index)} />
      ))}
      <Outcome pack={pack} values={values} />
      <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
        {loose && loose.quantity > 0 && found.fields.length === 0 && (
          <Button type="button" variant="secondary" className={BIG_BUTTON} onClick={dateLooseStock}>
            {isOneBox ? "Give these a date" : "Date the undated ones"}
          </Button>
        )}
        <Button
          type="button"
          variant="secondary"
          className={BIG_BUTTON}
          onClick={() => addBatch(noMark)}
        >
          Add a batch that I found
        </Button>
      </div>
      <TextField
        control={control}
        name="shelf"
        label="Shelf place"
        maxLength={MAX_SHELF_LENGTH}
        optional
      />
      {hasCounted(values) && <LeavePrompt />}
    </ThumbForm>
  )
}
