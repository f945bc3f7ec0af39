import type { ReactNode } from "react"
import type { CartLine } from "#contracts/cart/cart-line"
import { besideName } from "#contracts/catalogue/naming"
import type { Warned } from "#contracts/catalogue/product"
import { roughly } from "#contracts/catalogue/weighed"
import { formatPence, formatUnitPrice } from "#contracts/common/money"
import type { OrderedLine } from "#contracts/orders/ordered-line"
import { AllergenWarning } from "~/features/catalogue/allergen-warning"
import { productPath } from "~/lib/paths"
import { Link } from "~/ui/link"
import { Picture } from "~/ui/picture"
import { TemperatureBadge } from "~/ui/temperature-badge"

type SettledLine = OrderedLine & Warned & Partial<Pick<CartLine, "unitPrice">>

function Line({ line }: { line: SettledLine }): ReactNode {
  const { brand, size } = besideName(line)
  return (
    <li className="flex items-center gap-3">
      <Picture
        picture={line.picture}
        width={96}
        sizes="56px"
        className="product-picture size-14 shrink-0"
      />
      <div className="min-w-0 flex-1">
        <span className="text-muted">{brand}</span>{" "}
        <Link to={productPath(line.slug)} className="font-semibold hover:underline">
          {line.name}
        </Link>{" "}
        <TemperatureBadge of={line} />{" "}
        {line.ageRestricted && <span className="badge bg-ink text-white">18+</span>}
        {line.nativeName && <p lang={line.nativeLanguage ?? undefined}>{line.nativeName}</p>}
        <p className="text-muted">
          {[
            roughly(size, line.weighed),
            `${line.quantity} × ${line.weighed ? "up to " : ""}${formatPence(line.pricePence)}`,
            line.weighed
              ? `${formatPence(line.weighed.perKgPence)}/kg`
              : formatUnitPrice(line.unitPrice ?? null),
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
        {line.substitutable && <p className="text-xs text-green">Substitute allowed</p>}
        <AllergenWarning of={line} />
      </div>
      <span className="font-semibold tabular-nums">{formatPence(line.totalPence)}</span>
    </li>
  )
}

/** Lines that are settled, on the checkout and on an order. */
export function LineList({ lines }: { lines: SettledLine[] }): ReactNode {
  return (
    <ul aria-label="Items" className="space-y-3 text-sm">
      {lines.map((line) => (
        <Line key={line.packId} line={line} />
      ))}
    </ul>
  )
}
