import type { ReactNode } from "react"
import type { CartLine } from "@contracts/cart"
import { Alert } from "~/ui/alert"
import { Link } from "~/ui/link"

export const ALLERGEN_CHECK_ID = "allergen-check"

/** One for each line with a warning. The form sends them back, as a record of what was shown. */
export function warningKeys(lines: CartLine[]): string[] {
  return lines.flatMap(({ packId, warning }) => (warning ? `${packId} ${warning}` : []))
}

/** Goes right above the pay button, where nothing folds it away. */
export function AllergenCheck({ lines }: { lines: CartLine[] }): ReactNode {
  // A product's sizes share one label.
  const warned = new Map(lines.filter(({ warning }) => warning).map((line) => [line.slug, line]))
  if (warned.size === 0) return null
  return (
    <div id={ALLERGEN_CHECK_ID}>
      <input type="hidden" name="warned" value={warningKeys(lines).join("|")} />
      <Alert kind="error" title="Check your allergens before you pay">
        <ul aria-label="Allergen warnings" className="space-y-2 wrap-anywhere">
          {[...warned.values()].map(({ slug, name, warning }) => (
            <li key={slug}>
              <b className="font-semibold">{name}: </b>
              {warning}
            </li>
          ))}
        </ul>
        <Link to="/cart" className="mt-1 inline-block py-1 font-medium underline">
          Change your cart
        </Link>
      </Alert>
    </div>
  )
}
