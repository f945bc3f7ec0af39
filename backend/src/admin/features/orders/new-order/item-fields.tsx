import { Trash } from "@medusajs/icons"
import { Hint, IconButton } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type UseFormReturn, useWatch } from "react-hook-form"
import type { CartView } from "#contracts/cart/cart"
import type { CartLine } from "#contracts/cart/cart-line"
import { fullName, underName } from "#contracts/catalogue/naming"
import { roughly } from "#contracts/catalogue/weighed"
import { formatPence } from "#contracts/common/money"
import { pictureUrl } from "#contracts/common/pictures"
import type { PackChoice } from "#contracts/orders/managed-order"
import { CheckField } from "../../../components/check-field"
import { FieldGroup } from "../../../components/field"
import { request } from "../../../lib/request"
import { readWholeNumber } from "../../../lib/whole-number"
import { NumberRow } from "../number-row"
import { Finder } from "./finder"
import type { OrderValues } from "./form-values"

const MATCHES = 8

function PackMatch({
  picture,
  name,
  detail,
  pricePence,
  weighed,
  stock,
}: PackChoice): ReactElement {
  return (
    <>
      <img
        src={pictureUrl(picture, 96)}
        alt=""
        className="size-8 rounded-md border object-contain"
      />
      <span className="flex-1">
        {name} <span className="text-ui-fg-subtle block">{detail}</span>
      </span>
      <span className="shrink-0 text-right">
        {weighed && `${formatPence(weighed.perKgPence)}/kg, up to `}
        {formatPence(pricePence)}
        {stock !== null && (
          <span className="text-ui-fg-subtle block">{stock ? `${stock} left` : "Sold out"}</span>
        )}
      </span>
    </>
  )
}

function detailOf(line: CartLine): string {
  const { quantity, pricePence, totalPence, weighed, size } = line
  const [each, total] = [formatPence(pricePence), formatPence(totalPence)]
  const price = weighed
    ? `${formatPence(weighed.perKgPence)}/kg · ${quantity} × up to ${each} = ${total}`
    : `${quantity} × ${each} = ${total}`
  return underName({ ...line, size: roughly(size, weighed) }, price, line.multiBuy)
}

export function ItemFields({
  form,
  quote,
}: {
  form: UseFormReturn<OrderValues>
  quote?: CartView
}): ReactElement {
  const [lines, allowSubstitutes] = useWatch({
    control: form.control,
    name: ["lines", "allowSubstitutes"],
  })
  const setLines = (changed: OrderValues["lines"]): void =>
    form.setValue("lines", changed, { shouldDirty: true })
  const setQuantity = (packId: string, quantity: string): void =>
    setLines(
      form
        .getValues("lines")
        .map((line) => (line.packId === packId ? { ...line, quantity } : line)),
    )
  function add({ packId, name }: PackChoice): void {
    const held = form.getValues("lines").find((line) => line.packId === packId)
    if (held) setQuantity(packId, String((readWholeNumber(held.quantity) || 0) + 1))
    else setLines([...form.getValues("lines"), { packId, name, quantity: "1" }])
  }
  return (
    <FieldGroup title="Items">
      <Finder
        label="Add an item"
        hint="By name, brand, SKU or barcode."
        search={async (q) =>
          (await request("GET /admin/order-packs", { input: { q, limit: MATCHES } })).rows
        }
        show={(pack) => <PackMatch {...pack} />}
        onChoose={add}
      />
      <ul aria-label="Items" className="col-span-full flex flex-col gap-y-3 empty:hidden">
        {lines.map(({ packId, name: typedName, quantity }) => {
          const priced = quote?.lines.find((line) => line.packId === packId)
          const notice = quote?.notices.find((found) => found.packId === packId)
          const name = priced?.name ?? typedName
          return (
            <li key={packId}>
              <div className="grid grid-cols-[1fr_auto] items-center gap-x-2">
                <NumberRow
                  label={name}
                  detail={priced ? detailOf(priced) : ""}
                  value={quantity}
                  onChange={(typed) => setQuantity(packId, typed)}
                />
                <IconButton
                  type="button"
                  size="small"
                  variant="transparent"
                  aria-label={`Remove ${priced ? fullName(priced) : name}`}
                  onClick={() => setLines(lines.filter((line) => line.packId !== packId))}
                >
                  <Trash />
                </IconButton>
              </div>
              {notice && <Hint variant="error">{notice.message}</Hint>}
            </li>
          )
        })}
      </ul>
      {quote?.lines.some(({ weighed }) => weighed) && (
        <Hint className="col-span-full">
          Tell the customer that the total has weighed goods at their most. They get the difference
          back if those weigh less.
        </Hint>
      )}
      <CheckField
        checked={allowSubstitutes}
        onChange={(checked) => form.setValue("allowSubstitutes", checked, { shouldDirty: true })}
        label="Allow substitutes"
        hint="Only if the customer agrees, and has no food allergy. They pay the lower price"
      />
    </FieldGroup>
  )
}
