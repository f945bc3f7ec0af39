import { Plus } from "@medusajs/icons"
import { IconButton, Input } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { type Control, useController } from "react-hook-form"
import { type ProductForm, tidyBrands } from "#contracts/catalogue/product-form"
import { Field } from "../../components/field"
import { Chips } from "./chips"

export function BrandsField({ control }: { control: Control<ProductForm> }): ReactElement {
  const { field, fieldState } = useController({ control, name: "brands" })
  const [typed, setTyped] = useState("")

  function add(): void {
    field.onChange(tidyBrands([...field.value, typed]))
    setTyped("")
  }

  return (
    <Field
      label="Brands"
      optional
      hint="Press Enter after each, or separate them with commas"
      error={fieldState.error?.message}
      className="md:col-span-2"
    >
      {(aria) => (
        <>
          <div className="grid grid-cols-[1fr_auto] gap-x-2">
            <Input
              {...aria}
              ref={field.ref}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              onBlur={add}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.nativeEvent.isComposing) return
                event.preventDefault()
                add()
              }}
            />
            <IconButton type="button" aria-label="Add brand" onClick={add}>
              <Plus />
            </IconButton>
          </div>
          <Chips values={field.value} onChange={field.onChange} />
        </>
      )}
    </Field>
  )
}
