import clsx from "clsx"
import { PackagePlus } from "lucide-react"
import type { ReactNode } from "react"
import { Form, useLocation } from "react-router"
import { useRootData } from "~/lib/root-data"
import { Link } from "~/ui/link"

export const STOP_ADDING_PATH = "/cart/stop-adding"

/** On every page, while the cart is for an earlier order. */
export function AddingBanner(): ReactNode {
  const { pathname } = useLocation()
  const { addingTo, cart } = useRootData()
  // These two say it within their own forms.
  if (!addingTo || (["/cart", "/checkout"].includes(pathname) && cart.count > 0)) return null
  const { number, path, closed } = addingTo
  return (
    <section
      aria-label="Adding to an order"
      id={closed ? undefined : "adding"}
      className={clsx(
        "text-sm max-xl:mt-3 print:hidden",
        closed ? "bg-butter text-amber" : "bg-mint text-green",
      )}
    >
      <Form
        method="post"
        action={STOP_ADDING_PATH}
        replace
        className="page flex items-center gap-3 py-1.5"
      >
        <PackagePlus size={20} className="shrink-0" />
        <p role="status" className="min-w-0 flex-1">
          {closed ? (
            `${closed} Nothing more can be added to it.`
          ) : (
            <>
              Adding to{" "}
              <Link to={path} className="font-semibold underline">
                order {number}
              </Link>
              <span className="max-sm:hidden">, with no delivery charge</span>
            </>
          )}
        </p>
        <button className="min-h-9 shrink-0 font-semibold underline">Stop adding</button>
      </Form>
    </section>
  )
}
