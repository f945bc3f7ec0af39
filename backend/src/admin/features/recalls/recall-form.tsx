import { Button, Hint, RadioGroup } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Controller, useForm, useWatch } from "react-hook-form"
import { Link, Navigate } from "react-router-dom"
import { MAX_NOTICE_LENGTH, type RecallChoices } from "#contracts/recalls/recall"
import { describeBatch } from "#contracts/stock/date-mark"
import type { RecallScope } from "#contracts/stock/recall-scope"
import { FieldGroup, TextField } from "../../components/field"
import { SaveForm } from "../../components/save-form"
import { request } from "../../lib/request"
import { TickList } from "./tick-list"

interface Typed {
  packIds: string[]
  by: RecallScope["by"]
  /** The names of those that are ticked. */
  batches: string[]
  codes: string
  from: string
  to: string
  since: string
  notice: string
}

const WAYS: Record<RecallScope["by"], [label: string, description: string]> = {
  batches: ["Batches", "The notice gives batch or lot codes"],
  dates: ["Dates on the pack", "The notice gives best-before or use-by dates"],
  sold: ["Everything", "All on the shelf, and all that was sold or only between two days"],
}

export function RecallForm({ product }: { product: RecallChoices }): ReactElement {
  const { packs } = product
  const form = useForm<Typed>({
    defaultValues: {
      ...{ packIds: packs.map(({ id }) => id), by: "batches", batches: [], codes: "" },
      ...{ from: "", to: "", since: "", notice: "" },
    },
  })
  const { control } = form
  const [packIds, by] = useWatch({ control, name: ["packIds", "by"] })
  const [begunId, setBegunId] = useState<string | null>(null)
  const known = product.batches.filter(({ packId }) => packIds.includes(packId))
  const onShelf = new Map<string, number>()
  for (const batch of known)
    onShelf.set(describeBatch(batch), (onShelf.get(describeBatch(batch)) ?? 0) + batch.quantity)

  async function save(typed: Typed): Promise<Typed> {
    const ticked = typed.batches.flatMap(
      (name) => known.find((batch) => describeBatch(batch) === name) ?? [],
    )
    const codes = typed.codes.split(/[,;\n]/).flatMap((code) => code.trim() || [])
    const batches = [
      ...ticked.map(({ code, date }) => ({ code, ...date })),
      ...codes.map((code) => ({ code })),
    ]
    const input = { ...typed, productId: product.id, batches }
    setBegunId((await request("POST /admin/recalls", { input })).id)
    return typed
  }

  if (begunId) return <Navigate to={`/stock/recall?id=${begunId}`} replace />
  return (
    <SaveForm
      form={form}
      save={save}
      successMessage="It is off sale, and open orders are stopped"
      submit={{ label: "Take off sale now", busyLabel: "Finding its buyers..." }}
      actions={
        <Button asChild size="small" variant="secondary">
          <Link to="/stock/recalls">Cancel</Link>
        </Button>
      }
    >
      <FieldGroup
        title="Which packs"
        description="Stock and orders whose batch is not known are included."
      >
        {packs.length > 1 && (
          <TickList
            control={control}
            name="packIds"
            label="Sizes"
            choices={packs.map(({ id, size }) => ({ value: id, label: size }))}
          />
        )}
        <Controller
          control={control}
          name="by"
          render={({ field }) => (
            <RadioGroup
              aria-label="What is recalled"
              value={field.value}
              onValueChange={field.onChange}
              className="md:col-span-2"
            >
              {Object.entries(WAYS).map(([value, [label, description]]) => (
                <RadioGroup.ChoiceBox key={value} {...{ value, label, description }} />
              ))}
            </RadioGroup>
          )}
        />
        {by === "batches" ? (
          <>
            <TickList
              control={control}
              name="batches"
              label="Batches that you have had"
              choices={[...onShelf].map(([value, units]) => ({
                value,
                label: value,
                hint: `${units} on the shelf`,
              }))}
            />
            <TextField
              control={control}
              name="codes"
              label={onShelf.size > 0 ? "Other batch codes" : "Batch codes"}
              optional={onShelf.size > 0}
              hint="With commas between them"
            />
          </>
        ) : (
          <>
            <TextField
              control={control}
              name="from"
              type="date"
              optional
              label={by === "dates" ? "First date" : "First day ordered"}
            />
            <TextField
              control={control}
              name="to"
              type="date"
              optional
              label={by === "dates" ? "Last date" : "Last day ordered"}
            />
            <Hint className="md:col-span-2">
              Both days are included. Leave either empty for no limit.
            </Hint>
          </>
        )}
        {by !== "sold" && (
          <TextField
            control={control}
            name="since"
            type="date"
            optional
            label="First day it could have been sold"
            hint="Earlier orders of unknown batch are then left out"
          />
        )}
      </FieldGroup>
      <FieldGroup
        title="The notice"
        description="It shows at once on the product's page and on buyers' orders."
      >
        <TextField
          control={control}
          name="notice"
          label="What is wrong, and what buyers should do"
          rows={5}
          maxLength={MAX_NOTICE_LENGTH}
          className="md:col-span-2"
          placeholder="Such as: It contains peanuts, which are not on the label. If you are allergic to peanuts, do not eat it."
        />
      </FieldGroup>
    </SaveForm>
  )
}
