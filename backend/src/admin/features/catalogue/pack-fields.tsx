import { Button, clx, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type Control, useFieldArray, useWatch } from "react-hook-form"
import { Link } from "react-router-dom"
import type { ProductForm } from "#contracts/catalogue/product-form"
import { FieldGroup, TextField } from "../../components/field"
import { BLANK_PACK } from "./blank-product"
import { SoldByField, StepPrice } from "./sold-by-field"

export function PackFields({
  control,
  productId,
}: {
  control: Control<ProductForm>
  productId?: string
}): ReactElement {
  const { fields, append, remove } = useFieldArray({ control, name: "packs", keyName: "key" })
  const isWeighed = useWatch({ control, name: "soldBy" }) === "weight"
  return (
    <FieldGroup
      title="Price and stock"
      description="Stock is what is left to sell, after open orders. Sales made while you edit still count."
    >
      <SoldByField control={control} />
      {fields.map(({ key, stockShown }, index) => (
        <div
          key={key}
          role="group"
          aria-label={`Pack ${index + 1}`}
          className={clx("grid grid-cols-2 gap-4 md:col-span-2", index > 0 && "border-t pt-4")}
        >
          <TextField
            control={control}
            name={`packs.${index}.size`}
            label={isWeighed ? "Typical weight" : "Pack size"}
            optional={!isWeighed}
            hint={isWeighed && "Shoppers order in steps of this"}
            placeholder="Such as 500 g"
            className="max-md:col-span-2"
          />
          {isWeighed ? (
            <StepPrice control={control} index={index} />
          ) : (
            <TextField
              control={control}
              name={`packs.${index}.drainedWeight`}
              label="Drained weight (g)"
              optional
              placeholder="For food in liquid"
              hint="Of the whole pack. It sets the price per kg"
              className="max-md:col-span-2"
            />
          )}
          <TextField
            control={control}
            name={`packs.${index}.price`}
            label={isWeighed ? "Price per kg (£)" : "Price (£)"}
            inputMode="decimal"
          />
          {stockShown === null ? (
            <Text size="small" className="text-ui-fg-subtle self-end pb-1.5">
              Stock is not counted here
            </Text>
          ) : (
            <TextField
              control={control}
              name={`packs.${index}.stock`}
              label="Stock Quantity"
              hint={isWeighed && "In steps, not kg"}
              inputMode="numeric"
            />
          )}
        </div>
      ))}
      <div className="flex flex-wrap gap-2 md:col-span-2">
        {productId ? (
          <Link
            to={`/products/${productId}`}
            className="text-ui-fg-interactive txt-compact-small hover:underline"
          >
            Add or remove sizes, and set weights and codes
          </Link>
        ) : (
          <Button type="button" size="small" variant="secondary" onClick={() => append(BLANK_PACK)}>
            Add another size
          </Button>
        )}
        {!productId && fields.length > 1 && (
          <Button
            type="button"
            size="small"
            variant="secondary"
            onClick={() => remove(fields.length - 1)}
          >
            Remove the last size
          </Button>
        )}
      </div>
    </FieldGroup>
  )
}
