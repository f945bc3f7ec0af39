import { type ReactNode, useId } from "react"
import { MAX_LINE_QUANTITY } from "#contracts/common/limits"
import type { FoundItem } from "#contracts/shopping-list/list"
import { fieldOf, type FormReply } from "~/lib/form-reply"
import { Choice } from "./choice"
import { fieldNames } from "./picks"

interface FoundLineProps {
  item: FoundItem
  position: number
  reply: FormReply | undefined
}

export function FoundLine({ item, position, reply }: FoundLineProps): ReactNode {
  const id = useId()
  const names = fieldNames(position, item.typed)
  const chosen = reply?.typed[names.pack] ?? (item.sure ? item.choices[0]?.pack.id : "")
  const { error, ...quantity } = fieldOf(reply, names.quantity, String(item.quantity))
  return (
    <div role="group" aria-labelledby={id} className="py-3">
      <div className="flex items-center gap-3">
        <h3 id={id} className="min-w-0 flex-1 font-semibold lg:flex-none">
          {item.typed}
        </h3>
        <label className="flex min-h-10 cursor-pointer items-center gap-1.5 text-sm text-muted lg:ml-auto">
          <input
            type="radio"
            name={names.pack}
            value=""
            defaultChecked={!chosen}
            className="size-5"
          />
          Leave out
        </label>
        <input
          {...quantity}
          type="number"
          inputMode="numeric"
          min={0}
          max={MAX_LINE_QUANTITY}
          aria-label={`Quantity of ${item.typed}`}
          aria-invalid={error ? true : undefined}
          className="input min-h-10 w-16 px-2 py-0 text-center font-semibold"
        />
      </div>
      {error && <p className="text-sm font-medium text-red">{error}</p>}
      {item.note && <p className="text-sm font-medium text-amber">{item.note}</p>}
      <div className="-mx-4 mt-1 flex snap-x scroll-px-4 gap-2 overflow-x-auto px-4 py-1 lg:grid lg:grid-cols-4">
        {item.choices.map((product) => (
          <Choice
            key={product.pack.id}
            field={names.pack}
            product={product}
            chosen={product.pack.id === chosen}
          />
        ))}
      </div>
    </div>
  )
}
