import { defineRouteConfig } from "@medusajs/admin-sdk"
import { Button, toast } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useState } from "react"
import { useForm, useWatch } from "react-hook-form"
import { Link } from "react-router-dom"
import type { LabelForm, LabelQueueRow } from "../../../contracts/label-form"
import { CheckField } from "../../components/check-field"
import { LabelDrawer } from "../../components/food-label/label-drawer"
import { LABELS } from "../../components/food-label/use-label"
import { Page, Panel } from "../../components/page"
import type { Column } from "../../components/paged-table"
import { PagedTable } from "../../components/paged-table"
import { QueryState } from "../../components/query-state"
import { SaveForm } from "../../components/save-form"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"
import type { Setting } from "../../lib/use-setting"
import { saveSetting, useSetting } from "../../lib/use-setting"

const COLUMNS: Column<LabelQueueRow>[] = [
  {
    heading: "Product",
    cell: ({ id, name }) => (
      <Link to={`/products/${id}`} className="text-ui-fg-base font-medium hover:underline">
        {name}
      </Link>
    ),
  },
  { heading: "Still lacks", cell: ({ lacks }) => lacks.join(", ") },
]

function RequiredForm({ stored }: { stored: Setting<"labels"> }): ReactElement {
  const form = useForm({ defaultValues: stored })
  const required = useWatch({ control: form.control, name: "value.required" })
  return (
    <SaveForm
      form={form}
      save={(typed) => saveSetting("labels", typed)}
      successMessage="Setting saved"
    >
      <div className="px-6 py-4">
        <CheckField
          label="Keep food with an incomplete label off sale"
          hint="Everything in the list above leaves the shop and shoppers' carts. While this is off, its page says what is missing."
          checked={required}
          onChange={(checked) => form.setValue("value.required", checked, { shouldDirty: true })}
        />
      </div>
    </SaveForm>
  )
}

export default function FoodLabelsPage(): ReactElement {
  const setting = useSetting("labels")
  const [openId, setOpenId] = useState<string | null>(null)
  const [previous, setPrevious] = useState<LabelForm>()
  const next = useAction({
    run: async () => {
      const { id } = await request<{ id: string | null }>(`${LABELS}/${openId}/next`)
      if (!id) toast.info("That was the last in the queue")
      setOpenId((current) => current && id)
    },
  })
  return (
    <Page
      title="Food labels"
      description="Food and drink whose label is incomplete, oldest first. Shoppers must be able to read a label before they buy."
      below={
        <Panel title="Incomplete labels">
          <QueryState query={setting}>{(stored) => <RequiredForm stored={stored} />}</QueryState>
        </Panel>
      }
    >
      <PagedTable
        route={LABELS}
        label="Incomplete labels"
        searchLabel="Search names and brands"
        columns={COLUMNS}
        rowKey={({ id }) => id}
        rowActions={({ id, name }) => (
          <Button
            size="small"
            variant="secondary"
            className="whitespace-nowrap"
            aria-label={`Fill in ${name}`}
            onClick={() => setOpenId(id)}
          >
            Fill in
          </Button>
        )}
        empty={{ title: "Every food label is complete" }}
      />
      {openId && (
        <LabelDrawer
          productId={openId}
          submitLabel="Save and next"
          previous={previous}
          actions={
            <Button type="button" size="small" variant="secondary" onClick={() => next.mutate()}>
              Skip
            </Button>
          }
          onSaved={(saved) => {
            setPrevious(saved)
            next.mutate()
          }}
          onClose={() => setOpenId(null)}
        />
      )}
    </Page>
  )
}

export const config = defineRouteConfig({ label: "Food labels", nested: "/products" })
export const handle = { breadcrumb: (): string => "Food labels" }
