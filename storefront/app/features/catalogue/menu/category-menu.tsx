import { Menu } from "lucide-react"
import type { ReactNode } from "react"
import { REDUCED_SHELF } from "#contracts/stock/short-dates"
import { onDemand } from "~/lib/on-demand"
import { useHydrated } from "~/lib/use-hydrated"
import { Disclosure } from "~/ui/disclosure"
import { Link } from "~/ui/link"
import { MENU_STATES } from "./menu-states"
import { TopCategories, type TopCategoriesProps } from "./top-categories"

const CLEARANCE = { label: REDUCED_SHELF.name, to: `/products/${REDUCED_SHELF.slug}` }

const CategoryColumns = onDemand(
  async () => (await import("./category-columns")).CategoryColumns,
  MENU_STATES,
)

export function CategoryList({
  open,
  categories,
}: TopCategoriesProps & { open: boolean }): ReactNode {
  return useHydrated() ? open && <CategoryColumns /> : <TopCategories categories={categories} />
}

export function CategoryMenu({
  categories,
  hasClearance,
}: TopCategoriesProps & { hasClearance: boolean }): ReactNode {
  return (
    <Disclosure
      dims
      opensOnHover
      className="max-md:hidden"
      buttonClassName="flex h-20 items-center gap-2 px-2.5 -outline-offset-8 hover:text-link group-open:text-link"
      button={
        <>
          <Menu size={20} className="max-lg:hidden" /> Categories
        </>
      }
    >
      {(open) => (
        <div className="pointer-events-none absolute inset-x-0 top-full">
          <div className="page lg:pl-40 xl:pl-64">
            <div className="pointer-events-auto w-fit max-w-full overflow-x-auto rounded-b-2xl border-t bg-white shadow-lift">
              <CategoryList open={open} categories={categories} />
              <div className="flex border-t text-sm font-semibold text-link *:px-5 *:py-3 *:-outline-offset-4 *:hover:underline">
                <Link to="/products/all">All Products</Link>
                {hasClearance && <Link to={CLEARANCE.to}>{CLEARANCE.label}</Link>}
              </div>
            </div>
          </div>
        </div>
      )}
    </Disclosure>
  )
}
