import { Input, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { type Control, useController } from "react-hook-form"
import type { CategoryRow } from "#contracts/catalogue/category-form"
import type { ProductForm } from "#contracts/catalogue/product-form"
import { ChoiceField } from "../../components/choice-field"
import { Field, FieldGroup } from "../../components/field"
import { QueryState } from "../../components/query-state"
import { useReply } from "../../lib/use-reply"
import { Chips } from "./chips"

function CategoryPicker({
  control,
  rows,
}: {
  control: Control<ProductForm>
  rows: CategoryRow[]
}): ReactElement {
  const { field, fieldState } = useController({ control, name: "categoryIds" })
  const [search, setSearch] = useState("")
  const found = rows.filter(({ fullName }) =>
    fullName.toLowerCase().includes(search.trim().toLowerCase()),
  )

  function toggle(id: string): void {
    const others = field.value.filter((other) => other !== id)
    field.onChange(field.value.includes(id) ? others : [...others, id])
  }

  return (
    <Field label="Categories" optional error={fieldState.error?.message} className="md:col-span-2">
      {(aria) => (
        <>
          <Chips
            values={field.value}
            onChange={field.onChange}
            nameOf={(id) => rows.find((row) => row.id === id)?.name ?? "Deleted category"}
          />
          <Input
            {...aria}
            ref={field.ref}
            type="search"
            placeholder="Search categories..."
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
          <div className="max-h-44 overflow-y-auto rounded-md border p-1">
            {found.map(({ id, fullName }) => (
              <label
                key={id}
                className="txt-compact-small hover:bg-ui-bg-base-hover flex items-center gap-x-2 rounded px-2 py-1.5"
              >
                <input
                  type="checkbox"
                  checked={field.value.includes(id)}
                  onChange={() => toggle(id)}
                />
                {fullName}
              </label>
            ))}
            {found.length === 0 && (
              <Text size="small" role="status" className="text-ui-fg-subtle px-2 py-1.5">
                No category found.
              </Text>
            )}
          </div>
        </>
      )}
    </Field>
  )
}

export function CategoryFields({
  control,
  optional,
}: {
  control: Control<ProductForm>
  optional: boolean
}): ReactElement {
  return (
    <QueryState query={useReply("GET /admin/shop-categories", {})}>
      {(rows) => (
        <FieldGroup
          title="Where it is listed"
          description="It also appears under each category's parents."
        >
          <ChoiceField
            control={control}
            name="primaryCategoryId"
            label="Primary Category"
            optional={optional}
            hint="It is always listed here, and its breadcrumb leads here"
            className="md:col-span-2"
            choices={[
              { value: "", label: "Select a category" },
              ...rows.map(({ id, fullName }) => ({ value: id, label: fullName })),
            ]}
          />
          <CategoryPicker control={control} rows={rows} />
        </FieldGroup>
      )}
    </QueryState>
  )
}
